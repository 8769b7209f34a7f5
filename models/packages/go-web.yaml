# Go: web servers and templates.
# A request is inbound where it comes with a ResponseWriter, which the lowering declares as ResponseWriter.Request.
# A writer keeps its content type in the field `kind`; without one, the server guesses it from the body.
language: go
aliases:
  github.com/gin-gonic/gin.ResponseWriter: net/http.ResponseWriter
  github.com/gofiber/fiber/v2: github.com/gofiber/fiber
extends:
  net/http.ResponseWriter.Request: net/http.Request
  github.com/gin-gonic/gin.Context: net/http.ResponseWriter
  github.com/labstack/echo.Context: net/http.ResponseWriter
rows:
  # What only a server reads of a request.
  - in: net/http.Request
    call: [FormValue, PostFormValue, PathValue, Cookie, Cookies, Referer, UserAgent, MultipartReader]
    value: [Form, PostForm, MultipartForm, RequestURI]
    source: {request: result}
  - {in: net/http.Request, call: [FormFile, BasicAuth], source: {request: result|result1}}
  - {value: net/http.Request.URL, type: {result: net/http.RequestURL}}
  - {call: net/http.RequestURL.Query, type: {result: net/http.RequestQuery}}
  - {call: net/http.RequestQuery.Get, source: {request: result}}
  - {in: net/http.ResponseWriter.Request, value: [URL, Body, Header, Host], source: {request: result}}
  - {in: net/http.Request, call: [WithContext, Clone], copy: {self: result}}
  - {call: net/http.Request.Context, type: {result: context.Context}}
  - {call: net/http.MaxBytesReader, copy: {1: result}}
  - {call: net/http.HandlerFunc, copy: {0: result}}
  - {call: [net/http.Handle, net/http.HandleFunc, net/http.ServeMux.Handle, net/http.ServeMux.HandleFunc], later: true}
  - {call: net/http.NewServeMux, type: {result: net/http.ServeMux}}

  # Responses.
  - {call: net/http.ResponseWriter.Header, type: {result: net/http.ResponseHeader}, copy: {self: result.writer}}
  - {in: net/http.ResponseHeader, call: [Set, Add], if: &type '0=[Cc]ontent-[Tt]ype', copy: {1: self.writer.kind}}
  - in: net/http.ResponseWriter
    call: [Write, WriteString]
    unless: 'self.kind=@(text/@(plain|csv|css|event-stream)|application/!(*html*)|image/!(svg*))*'
    sink: {html: 0|0.*}
  - {call: [net/http.ResponseWriter.WriteHeader, net/http.Error, net/http.NotFound, net/http.Redirect, net/http.SetCookie]}
  - {call: net/http.ServeFile, sink: {path: 2}}

  # Routers.
  - {call: [github.com/gorilla/mux.Vars, github.com/go-chi/chi.URLParam, github.com/julienschmidt/httprouter.Params.ByName], source: {request: result}}
  - {call: github.com/julienschmidt/httprouter.ParamsFromContext, type: {result: github.com/julienschmidt/httprouter.Params}}

  # gin, echo and fiber. A context is its own writer.
  - in: &contexts [github.com/gin-gonic/gin.Context, github.com/labstack/echo.Context, github.com/gofiber/fiber.Ctx]
    call: [Param, Params, ParamValues, AllParams, Query, Queries, DefaultQuery, GetQuery, QueryArray, GetQueryArray, QueryMap, GetQueryMap,
           QueryParam, QueryParams, QueryString, PostForm, DefaultPostForm, GetPostForm, PostFormArray, GetPostFormArray, PostFormMap,
           FormValue, FormParams, FormFile, MultipartForm, GetHeader, Cookie, Cookies, GetRawData, Body, OriginalURL]
    source: {request: result}
  - {value: github.com/gin-gonic/gin.Context.Params, call: github.com/gofiber/fiber.Ctx.Get, source: {request: result}}
  - in: *contexts
    call: [Bind, BindJSON, BindXML, BindYAML, BindQuery, BindUri, BindHeader, BindWith, MustBindWith, ShouldBind, ShouldBindJSON,
           ShouldBindXML, ShouldBindYAML, ShouldBindQuery, ShouldBindUri, ShouldBindHeader, ShouldBindWith, ShouldBindBodyWith,
           ShouldBindBodyWithJSON, BodyParser, QueryParser, ParamsParser]
    source: {request: 0}
  - {value: github.com/gin-gonic/gin.Context.Request, call: github.com/labstack/echo.Context.Request, type: {result: net/http.ResponseWriter.Request}}
  - {in: [github.com/gin-gonic/gin.Context, github.com/labstack/echo.Context], value: Writer, call: [Response, Copy], copy: {self: result}}
  - {call: github.com/gin-gonic/gin.Context.Header, unless: '0', type: {result: net/http.ResponseHeader}, copy: {self: result.writer}}
  - {call: [github.com/gin-gonic/gin.Context.Header, github.com/gofiber/fiber.Ctx.Set], if: *type, copy: {1: self.kind}}
  - {call: github.com/gofiber/fiber.Ctx.Type, copy: {0: self.kind, self: result}}
  - {call: github.com/gofiber/fiber.Ctx.Status, copy: {self: result}}
  - {in: *contexts, call: [String, SendString, Send], if: self.kind=*html*, sink: {html: args}}
  - {in: *contexts, call: [Data, Blob], if: 1=*html*, sink: {html: 2|2.*}}
  - {in: github.com/labstack/echo.Context, call: [HTML, HTMLBlob], sink: {html: 1|1.*}}
  - {in: *contexts, call: [File, FileAttachment, Attachment, Inline, SendFile, Download], sink: {path: 0}}
  - {in: *contexts, call: [SaveUploadedFile, SaveFile], sink: {path: 1}}
  - {in: [github.com/gin-gonic/gin.Context, github.com/labstack/echo.Context], call: Set, copy: {1: $context.<0>}}
  - {in: [github.com/gin-gonic/gin.Context, github.com/labstack/echo.Context], call: [Get, MustGet, GetString], copy: {$context.<0>: result}}
  - {in: *contexts, call: '*'}

  # An upload's name has lost its folders by the time that a handler sees it.
  - {value: .Filename, sanitizer: path}

  # Templates. html/template escapes all but the types that say a text is safe.
  - {in: html/template, call: &makers [New, ParseFiles, ParseGlob, ParseFS], type: {result: html/template.Template}}
  - {in: text/template, call: *makers, type: {result: text/template.Template}}
  - {in: &packages [html/template, text/template], call: Must, copy: {0: result}}
  - {in: *packages, call: [ParseFiles, Template.ParseFiles], sink: {path: args}}
  - {in: *packages, call: Template.Parse, sink: {template: 0}}
  - {in: *packages, call: [Template.Parse, Template.ParseFiles, Template.*], copy: {self: result}}
  - {in: html/template.Template, call: [Execute, ExecuteTemplate], sanitizer: html, flow: {result: 0.Write(0)}}
  - {call: text/template.Template.Execute, flow: {1: 0.Write(0)}}
  - {call: text/template.Template.ExecuteTemplate, flow: {2: 0.Write(0)}}
  - {in: html/template, call: [HTML, HTMLAttr, JS], sink: {html: 0}}
  - {in: *packages, call: [HTMLEscapeString, HTMLEscaper, JSEscapeString], sanitizer: html}
  - {in: *packages, call: HTMLEscape, sanitizer: html, flow: {result: 0.Write(0)}}
  - {call: [html.EscapeString, golang.org/x/net/html.EscapeString], sanitizer: html}
  - {in: github.com/microcosm-cc/bluemonday, call: [UGCPolicy, StrictPolicy, NewPolicy], type: {result: github.com/microcosm-cc/bluemonday.Policy}}
  - {in: github.com/microcosm-cc/bluemonday.Policy, call: [Sanitize, SanitizeBytes], sanitizer: html}
  - {call: github.com/flosch/pongo2.FromString, sink: {template: 0}}
