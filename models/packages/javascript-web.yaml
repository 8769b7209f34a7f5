# JavaScript's web servers, templates and escapes. See docs/libraries.md.
# A response keeps its content type in `#type`, since only a page can hold a script.
language: javascript
aliases:
  express.default: express
  express.Express: express.Application
  express.Router: express.Application
  express-serve-static-core: express
  next.NextApiRequest: express.Request
  next.NextApiResponse: express.Response
  koa.default: koa
  koa.ParameterizedContext: koa.Context
  '@koa/router': koa-router
  koa-router.default: koa-router
  koa-router.Router: koa-router
  koa-router.RouterContext: koa.Context
  fastify.default: fastify
  fastify.fastify: fastify
  fastify.Fastify: fastify
  http.Server: http.createServer
  http2.createServer: http.createServer
  http2.createSecureServer: http.createServer
  react/jsx-runtime.jsx: jsx
  react/jsx-runtime.jsxs: jsx
  isomorphic-dompurify: dompurify
  zod.z: zod
  zod.coerce: zod
  lodash-es: lodash
  underscore: lodash
extends:
  express.Request: http.IncomingMessage
  express.Response: http.ServerResponse
  koa.Request: express.Request
  koa.Context: koa.Request
  fastify.FastifyRequest: express.Request
rows:
  # Node's server.
  - {call: http.createServer, type: {result: builtin.Server, args(0): http.IncomingMessage,
     args(1): http.ServerResponse},
     source: {request: args(0).chunk}, later: true}
  - {call: builtin.Server.on, if: 0=@(request|upgrade), type: {1(0): http.IncomingMessage, 1(1): http.ServerResponse},
     source: {request: 1(0).chunk}, later: true}
  - {call: builtin.Server.listen, copy: {self: result}, flow: {$nothing: args(0)}}
  - {value: [url, headers, rawHeaders], in: http.IncomingMessage, source: {request: result}}
  - {call: [on, once], in: http.IncomingMessage, if: 0=data, source: {request: 1(0)}}
  - {call: [on, once], in: http.IncomingMessage, copy: {self: result}, flow: {$nothing: 1(0)}}
  - {call: http.IncomingMessage.pipe, source: {request: 0.write(0)}, copy: {0: result}}
  - {call: http.IncomingMessage.read, source: {request: result}}
  - {call: &headers [http.ServerResponse.setHeader, express.Response.set, express.Response.header,
     fastify.FastifyReply.header,
                     koa.Context.set], if: '0=[Cc]ontent-[Tt]ype', copy: {1: self.#type}}
  - {call: *headers, copy: {0.Content-Type|0.content-type: self.#type, self: result}}
  - {call: http.ServerResponse.writeHead, copy: {1...Content-Type|1...content-type: self.#type, self: result}}
  - {call: [http.ServerResponse.write, http.ServerResponse.end, express.Response.send], sink: {html: 0},
     unless: &plain 'self.#type=@(*json*|*plain*|*csv*|*octet-stream*|*event-stream*|image/@(png|jpeg|gif)|text|txt)'}

  # Express.
  # The handlers of an application and its routers share `#request`, for the fields that middleware adds.
  - {call: [express, express.Application],
     type: {result: express.Application, result.#request|result.#locals: builtin.Record}}
  - {call: express.Application.use, copy: {self.#request: args.#request}}
  - {call: [use, all, get, post, put, patch, delete, head, options], in: express.Application, later: true,
     type: {args(0)|args.*(0): express.Request, args(1)|args.*(1): express.Response},
     copy: {self: result, self.#request: args(0)|args.*(0), self.#locals: args(1).locals}}
  # A handler of errors takes the request second, where others take the response, and the response third.
  - {call: express.Application.use, type: {args(2): express.Response}, later: true}
  - {value: [query, params, body, originalUrl, url, path], in: express.Response, source: {request: result}}
  - {call: express.Application.param, type: {1(0): express.Request, 1(1): express.Response}, source: {request: 1(3)},
     later: true}
  - {call: [route, set, engine, listen, enable, disable], in: express.Application, copy: {self: result}}
  - {value: [query, params, body, cookies, signedCookies, originalUrl, path, hostname, subdomains], in: express.Request,
     source: {request: result}}
  - {value: [file, files], in: express.Request, type: {result: builtin.Upload, result.*: builtin.Upload}}
  - {value: [originalname, name, mimetype, buffer, data], in: builtin.Upload, source: {request: result}}
  - {call: builtin.Upload.mv, sink: {path: 0}}
  - {call: [get, header, param], in: express.Request, source: {request: result}}
  - {call: [status, cookie, append, location, attachment], in: express.Response, copy: {self: result}}
  - {call: [express.Response.type, express.Response.contentType, fastify.FastifyReply.type],
     copy: {0: self.#type, self: result}}
  - {call: [express.Response.sendFile, express.Response.download], unless: 1.root|2.root, sink: {path: 0}}
  - {call: express.Response.render, sink: {path: 0}}
  - {call: [json, jsonp, redirect, sendStatus], in: express.Response}

  # A handler that the package only exports is known by its parameters.
  - {parameter: req, type: {result: builtin.ParsedRequest}}
  - {value: [query, params, body, cookies], in: builtin.ParsedRequest, source: {request: result}}
  - {parameter: res, type: {result: express.Response}}
  - {parameter: [app, router], type: {result: builtin.Routes}}
  - {call: [use, all, get, post, put, patch, delete], in: builtin.Routes, if: 0=/*, later: true,
     type: {1..(0): express.Request, 1..(1): express.Response}}
  - {parameter: fastify, type: {result: fastify.FastifyInstance}}

  # Koa.
  - {call: [koa, koa-router], type: {result: koa.Application, result.#state: builtin.Record}}
  - {call: [use, all, get, post, put, patch, delete, del, head], in: koa.Application, type: {args(0): koa.Context},
     copy: {self: result, self.#state: args(0).state}, later: true}
  - {value: koa.Context.request, type: {result: koa.Request}}
  - {value: koa.Context.req, type: {result: http.IncomingMessage}}
  - {value: koa.Context.res, type: {result: http.ServerResponse}}
  - {value: koa.Context.response, copy: {self: result}}
  - {value: koa.Context.body}
  - {value: koa.Context.cookies, source: {request: result}}
  - {value: [querystring, search, href, header], in: koa.Request, source: {request: result}}
  - {assign: koa.Context.type, copy: {0: self.#type}}
  - {assign: koa.Context.body, unless: *plain, sink: {html: 0}}
  - {call: koa-send, unless: 2.root, sink: {path: 1}}

  # Fastify, which sends text as plain text unless it is told otherwise.
  - {call: fastify, type: {result: fastify.FastifyInstance}}
  - {call: [all, get, post, put, patch, delete, head, options, addHook], in: fastify.FastifyInstance, later: true,
     type: {1..(0)|1.handler(0): fastify.FastifyRequest, 1..(1)|1.handler(1): fastify.FastifyReply},
     copy: {self: result, 1..(): 1..(1).send(0)}}
  - {call: fastify.FastifyInstance.route, type: {0.handler(0): fastify.FastifyRequest,
     0.handler(1): fastify.FastifyReply}, later: true}
  - {call: fastify.FastifyInstance.register, copy: {self: 0(0)|0.default(0)|result, 1: 0(1)}}
  - {call: fastify-plugin, copy: {0: result}}
  - {value: fastify.FastifyRequest.raw, type: {result: http.IncomingMessage}}
  - {value: fastify.FastifyReply.raw, type: {result: http.ServerResponse}}
  - {call: [code, status], in: fastify.FastifyReply, copy: {self: result}}
  - {call: fastify.FastifyReply.send, if: 'self.#type=*html*', sink: {html: 0}}

  # Nest, whose decorators say what a parameter is. A pipe after the name parses the value.
  - {call: [Query, Param, Body, Headers], in: '@nestjs/common', unless: '1', type: {result: builtin.RequestDecorator}}
  - {call: builtin.RequestDecorator, source: {request: result}}
  - {call: [Req, Request], in: '@nestjs/common', type: {result: builtin.RequestObjectDecorator}}
  - {call: builtin.RequestObjectDecorator, type: {result: express.Request}}

  # Messages from the clients of a WebSocket server are requests.
  - {call: [WebSocket.Server, socket.io, socket.io.Server], type: {result: builtin.MessageServer}}
  - {call: builtin.MessageServer.on, if: 0=connect*, type: {1(0): builtin.Client, 1(1): http.IncomingMessage},
     later: true}
  - {call: builtin.Client.on, source: {request: 1(0)}, later: true}

  # Templates. What is put into one is escaped, unless its text says otherwise.
  - {call: [ejs.render, pug.render, nunjucks.renderString, mustache.render], sink: {template: 0}}
  - {call: ejs.render, if: '0=*<%-*', flow: {1: result}}
  - {call: pug.render, if: '0=*![={]*', flow: {1: result}}
  - {call: nunjucks.renderString, if: '0=*|?( )safe*', flow: {1: result}}
  - {call: mustache.render, if: '0=*{{[{&]*', flow: {1: result}}
  - {call: &compilers [ejs.compile, pug.compile, handlebars.compile, lodash.template, dot.template],
     sink: {template: 0}}
  - {call: *compilers, if: &raw '0=*@(<%-|{{{|![={])*', type: {result: builtin.RawTemplate}}
  - {call: [ejs.compile, pug.compile, handlebars.compile], unless: *raw, type: {result: builtin.Template}}
  - {call: builtin.RawTemplate, flow: {0: result}}
  - {call: builtin.Template, sanitizer: html}
  - {call: [ejs.renderFile, pug.renderFile, nunjucks.render], sink: {path: 0}, flow: {$nothing: 1(0)|2(0)|3(0)}}
  - {call: [mathjs.eval, mathjs.evaluate], sink: {code: 0}}

  # An element of React's escapes all but its raw HTML, which it keeps in `#markup`, with that of its children.
  - {call: &elements [jsx, react.createElement], type: {result: builtin.Record, result.#markup: builtin.Record},
     copy: {1: 0(0)},
     flow: {1.dangerouslySetInnerHTML.__html: result.#markup.raw},
     spread: {0().#markup|1.children.#markup|1.children.*.#markup|2...#markup: result.#markup}}
  - {call: [renderToString, renderToStaticMarkup], in: react-dom/server, flow: {0.#markup.raw: result}}

  # Escapes and validators.
  - {call: [escape-html, he.encode, he.escape, html-escaper.escape, html-entities.encode, entities.encodeHTML,
     entities.escape,
            lodash.escape, validator.escape, sanitize-html, xss, xss.filterXSS, dompurify.sanitize,
            xss-filters.inHTMLData,
            handlebars.escapeExpression, handlebars.Utils.escapeExpression, ejs.escapeXML, escape-goat.htmlEscape,
            serialize-javascript], sanitizer: html}
  - {call: dompurify, type: {result: dompurify}}
  - {call: [isInt, isNumeric, isFloat, isAlpha, isAlphanumeric, isUUID, isIP, isFQDN, isHexadecimal, isMongoId, isSlug],
     in: validator, check: {all: 0}}
  - {call: [net.isIP, net.isIPv4, net.isIPv6, uuid.validate], check: {all: 0}}
  - {call: [number, int, bigint, boolean, enum, nativeEnum, literal, uuid], in: zod, type: {result: zod.Narrow}}
  - {call: zod.Narrow.*, copy: {self: result}}
  - {call: [parse, safeParse, parseAsync], in: zod.Narrow, sanitizer: all}
  - {call: [fromBuffer, fileTypeFromBuffer, fromFile, fileTypeFromFile], in: file-type}
  - {call: [validator.isIn], check: {all: 0}, against: 1}
  - {call: lodash.includes, check: {all: 1}, against: 0}
  - {call: [validator.toInt, validator.toFloat, lodash.toInteger, lodash.toNumber], sanitizer: all}
