# Python: web frameworks, where requests come in and pages go out, and templates.
language: python
aliases:
  quart: flask
  flask.Blueprint: flask.Flask
  flask.Markup: markupsafe.Markup
  flask.escape: markupsafe.escape
  flask.wrappers: flask
  jinja2.Markup: markupsafe.Markup
  jinja2.escape: markupsafe.escape
  werkzeug.wrappers.Request: flask.Request
  werkzeug.wrappers.Response: flask.Response
  django.http.request: django.http
  django.http.response: django.http
  django.core.handlers.wsgi.WSGIRequest: django.http.HttpRequest
  rest_framework.request.Request: django.http.HttpRequest
  django.views.generic.base: django.views.generic
  django.views.View: django.views.generic.View
  django.conf.urls.url: django.urls.re_path
  fastapi.APIRouter: fastapi.FastAPI
  fastapi.requests: fastapi
  fastapi.Response: fastapi.responses.Response
  starlette.requests: fastapi
  starlette.responses: fastapi.responses
  starlette.templating: fastapi.templating
  BaseHTTPServer: http.server
extends:
  django.views.generic.TemplateView: django.views.generic.View
  django.views.generic.ListView: django.views.generic.View
  django.views.generic.DetailView: django.views.generic.View
  django.views.generic.FormView: django.views.generic.View
  rest_framework.views.APIView: django.views.generic.View
  rest_framework.generics.ListAPIView: django.views.generic.View
  rest_framework.viewsets.ModelViewSet: django.views.generic.View
  http.server.SimpleHTTPRequestHandler: http.server.BaseHTTPRequestHandler
rows:
  # Flask. A route's variables are request data, unless converters make numbers or identifiers of them all.
  - {value: flask.request, type: {result: flask.Request}}
  - in: flask.Request
    value: [args, form, values, json, data, files, cookies, headers, stream, query_string, view_args, path, full_path, url, base_url, referrer, user_agent, authorization]
    source: {request: result}
  - {in: flask.Request, call: [get_json, get_data], source: {request: result}}
  - {in: flask.Flask, call: &routes [route, get, post, put, patch, delete], if: &free '0=*<@(+([!:>])>|string:|path:)*', type: {result: flask.OpenRoute}}
  - {in: flask.Flask, call: *routes, unless: *free, type: {result: flask.Route}}
  - {call: flask.Flask.errorhandler, type: {result: flask.Route}}
  - {call: [flask.Route, flask.OpenRoute], copy: {0: result}}
  - {call: flask.Route, unless: 0().1.Content-Type|0().2.Content-Type=@(text/plain|text/csv|application/)*, sink: {html: 0()|0().0}, later: true}
  - {call: flask.OpenRoute, source: {request: 0(*)}, sink: {html: 0()|0().0}, later: true}
  - {call: flask.Flask.add_url_rule, unless: *free, sink: {html: 2()|view_func()}, later: true}
  - {call: flask.Flask.add_url_rule, if: *free, source: {request: 2(*)|view_func(*)}, sink: {html: 2()|view_func()}, later: true}
  - {call: flask.views.MethodView.as_view, sink: {html: self.get()|self.post()}, later: true}
  - {in: wtforms, call: [StringField, TextAreaField, HiddenField], type: {result: types.Record}, source: {request: result.data}}
  - call: [flask.Response, flask.make_response]
    unless: &not_html
      - mimetype|content_type=!(*html*)
      - result.mimetype|result.content_type|result.Content-Type|result.headers.Content-Type=@(text/plain|text/csv|application/)*
      - headers.Content-Type|1.Content-Type|2.Content-Type=@(text/plain|text/csv|application/)*
    sink: {html: 0|response}
  - {call: [flask.Response, flask.make_response], type: {result: types.Record, result.headers: types.Record}}
  - {call: [.ensure_sync, asgiref.sync.sync_to_async, asgiref.sync.async_to_sync, flask.stream_with_context], copy: {0: result}}
  - {in: flask, call: [jsonify, redirect, url_for, render_template, stream_template, abort, flash]}
  - {call: flask.send_from_directory, sink: {path: 0|directory}}
  - {call: [.render_template, flask_themes2.render_theme_template, .url_for, .redirect]}
  - {call: flask.render_template_string, sink: {template: 0|source}}
  - {call: flask.render_template_string, if: '0=*@(\|*( )safe|autoescape false)*', flow: {keywords: result}}
  - {call: flask.send_file, sink: {path: 0|path_or_file}}
  - {call: [werkzeug.utils.secure_filename, werkzeug.secure_filename], sanitizer: [path, shell, html]}
  - {call: [werkzeug.utils.safe_join, werkzeug.security.safe_join, flask.safe_join, django.utils._os.safe_join], sanitizer: path}
  - {value: flask.Request.files, type: {result: types.Record, result.*: werkzeug.datastructures.FileStorage}}
  - {call: .getlist, type: {result: list}, copy: {self.<0>: result.*}}
  - {call: werkzeug.datastructures.FileStorage.save, sink: {path: 0|dst}}

  # Django and its REST framework. A view is any function whose `request` nobody in the package passes.
  - {parameter: request, type: {result: django.http.HttpRequest}}
  - {value: django.views.generic.View.request, type: {result: django.http.HttpRequest}}
  - {value: django.views.generic.View.kwargs, source: {request: result}}
  - {in: django.http.HttpRequest, value: [GET, POST, FILES, COOKIES, META, body, headers, path, path_info, data, query_params, match_info, query], source: {request: result}}
  - {in: django.http.HttpRequest, call: [get_full_path, build_absolute_uri, read, json], source: {request: result}}
  - {in: django.urls, call: [path, re_path], type: {1(0): django.http.HttpRequest}, later: true}
  - {call: django.urls.path, if: '0=*<@(+([!:>])>|str:|path:)*', source: {request: 1(1)|1(2)|1(3)}, later: true}
  - {call: django.urls.re_path, if: '0=*\(*@(.[*+]|\[^)*', source: {request: 1(1)|1(2)|1(3)}, later: true}
  - in: django.http
    call: [HttpResponse, HttpResponseBadRequest, HttpResponseNotFound, HttpResponseForbidden, HttpResponseServerError, StreamingHttpResponse]
    unless: *not_html
    sink: {html: 0|content}
  - {call: django.http.HttpResponse, unless: content_type=!(*html*), type: {result: django.http.HttpResponse}}
  - {call: django.http.HttpResponse.write, sink: {html: 0}}
  - {call: [django.http.JsonResponse, django.http.HttpResponseRedirect, rest_framework.response.Response, django.urls.reverse]}
  - {call: [django.shortcuts.render, django.shortcuts.redirect, django.template.loader.render_to_string]}
  - {in: django.shortcuts, call: [get_object_or_404, get_list_or_404]}
  - {call: django.contrib.auth.authenticate}
  - {value: [django.forms.Form.cleaned_data, django.forms.ModelForm.cleaned_data], source: {request: result}}
  - {in: rest_framework.serializers, value: [Serializer.validated_data, ModelSerializer.validated_data], source: {request: result}}
  - {call: django.template.Template, sink: {template: 0}, type: {result: jinja2.EscapingTemplate}}
  - {call: [django.template.loader.get_template, django.template.loader.select_template], type: {result: jinja2.EscapingTemplate}}
  - {call: [django.utils.safestring.mark_safe, django.utils.html.mark_safe, markupsafe.Markup], sink: {html: 0}, type: {result: markupsafe.Markup}}
  - {call: django.utils.html.format_html, sink: {html: 0}}
  - {call: django.utils.text.slugify, sanitizer: all}
  - {call: django.utils.text.get_valid_filename, sanitizer: path}

  # FastAPI and Starlette. Every parameter of a handler comes from the request, unless its annotation says otherwise.
  - {in: fastapi.FastAPI, call: [get, post, put, patch, delete, api_route, route, websocket], type: {result: fastapi.Route}, copy: {response_class: result.page}}
  - {call: fastapi.Route, source: {request: 0(*)}, copy: {0: result, 0(): callee.page(0)}, later: true}
  - {in: fastapi.FastAPI, call: [add_api_route, add_route], source: {request: 1(*)|endpoint(*)}, later: true}
  - {in: fastapi, call: [Depends, Security], source: {request: 0(*)}, copy: {0()|0().*: result}, later: true}
  - {in: fastapi, declared: [Depends, Security], sanitizer: all}
  - {in: fastapi, call: [Query, Path, Body, Form, File, Header, Cookie]}
  - {in: [fastapi.Request, fastapi.WebSocket], value: [query_params, path_params, headers, cookies, url], source: {request: result}}
  - {in: [fastapi.Request, fastapi.WebSocket], call: [json, body, form, stream, receive_text, receive_bytes, receive_json], source: {request: result}}
  - {call: fastapi.responses.HTMLResponse, sink: {html: 0|content}}
  - {in: fastapi.responses, call: [Response, StreamingResponse], if: media_type=*html*, sink: {html: 0|content}}
  - {in: fastapi.responses, call: [JSONResponse, PlainTextResponse, RedirectResponse]}
  - {call: fastapi.responses.FileResponse, sink: {path: 0|path}}
  - {call: fastapi.templating.Jinja2Templates.TemplateResponse}

  # aiohttp, Tornado, Bottle and the standard library's server.
  - {in: aiohttp.web.Request, value: [query, match_info, headers, cookies, path, rel_url], source: {request: result}}
  - {in: aiohttp.web.Request, call: [json, text, post, read], source: {request: result}}
  - {call: aiohttp.web.Response, if: content_type=*html*, sink: {html: text|body}}
  - {call: aiohttp.web.FileResponse, sink: {path: 0|path}}
  - {in: tornado.web.RequestHandler, call: [get_argument, get_arguments, get_query_argument, get_body_argument, get_cookie], source: {request: result}}
  - {value: [tornado.web.RequestHandler.request, bottle.request], source: {request: result}}
  - {in: tornado.web.RequestHandler, call: [write, finish], sink: {html: 0}}
  - {in: http.server.BaseHTTPRequestHandler, value: [path, headers, rfile], source: {request: result}}
  - {value: http.server.BaseHTTPRequestHandler.wfile, type: {result: http.server.Output}}
  - {call: http.server.Output.write, sink: {html: 0}}

  # Templates and escaping. Jinja by itself escapes only when it is asked to.
  - {call: [html.escape, cgi.escape, markupsafe.escape, markupsafe.Markup.escape, xml.sax.saxutils.escape, bleach.clean, nh3.clean], sanitizer: html}
  - {in: django.utils.html, call: [escape, conditional_escape, escapejs], sanitizer: html}
  - {call: markupsafe.Markup.format}
  - {call: [jinja2.Template, mako.template.Template], sink: {template: 0|source|text}}
  - {call: [jinja2.Template, mako.template.Template], unless: autoescape, type: {result: jinja2.Template}}
  - {call: jinja2.Template, if: autoescape, type: {result: jinja2.EscapingTemplate}}
  - {call: [jinja2.Environment, jinja2.sandbox.SandboxedEnvironment], unless: autoescape, type: {result: jinja2.Environment}}
  - {call: [jinja2.Environment, jinja2.sandbox.SandboxedEnvironment], if: autoescape, type: {result: jinja2.EscapingEnvironment}}
  - {call: jinja2.select_autoescape, constant: 'true'}
  - {in: jinja2.Environment, call: [get_template, from_string], type: {result: jinja2.Template}}
  - {in: jinja2.EscapingEnvironment, call: [get_template, from_string], type: {result: jinja2.EscapingTemplate}}
  - {in: [jinja2.Environment, jinja2.EscapingEnvironment], call: from_string, sink: {template: 0}}
  - {call: jinja2.Template.render, flow: {args: result}}
  - {call: jinja2.EscapingTemplate.render}
