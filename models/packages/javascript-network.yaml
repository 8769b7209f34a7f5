# What JavaScript sends and receives as a client, and raw sockets. See docs/libraries.md.
language: javascript
aliases:
  https: http
  follow-redirects.http: http
  follow-redirects.https: http
  http.default: http
  dns.promises: dns
  tls.connect: net.connect
  tls.createServer: net.createServer
  net.createConnection: net.connect
  node-fetch: fetch
  cross-fetch: fetch
  isomorphic-fetch: fetch
  make-fetch-happen: fetch
  minipass-fetch: fetch
  fetch.default: fetch
  fetch.fetch: fetch
  undici.fetch: fetch
  ofetch.ofetch: fetch
  axios.default: axios
  got.default: got
  got.got: got
  got.stream: got
  ky: got
  request-promise: request
  request-promise-native: request
  ws: WebSocket
  WebSocket.WebSocket: WebSocket
  WebSocket.default: WebSocket
  WebSocket.WebSocketServer: WebSocket.Server
  socket.io-client.io: socket.io-client
  socket.io-client.connect: socket.io-client
  xmlhttprequest.XMLHttpRequest: XMLHttpRequest
extends:
  builtin.Axios: axios
  builtin.Got: got
  builtin.Request: request
rows:
  # Node's client.
  - {call: [http.request, http.get, http.ClientRequest], address: 0|1,
     type: {result: builtin.Outgoing, result.#events: builtin.Record},
     sink: {network: [0, 1, result.input], url: [0, 0.host, 0.hostname, 1.host, 1.hostname]},
     source: {download: 1(0)|2(0)|result.#events.response}}
  - {call: builtin.Outgoing.setHeader, flow: {args: self.input}}
  - {call: http2.connect, sink: {url: 0, network: 0}, address: 0, type: {result: http2.Session},
     copy: {0: result.#address}}
  - {call: http2.Session.request, address: self.#address, type: {result: builtin.Record},
     sink: {network: [0, result.input]},
     source: {download: result}}

  # The web's clients.
  - {call: [fetch, undici.request], address: 0, sink: {network: [0, 1.body, 1.headers, 1.method], url: 0},
     source: {download: result}}
  - {call: Request, text: {same: 0}, type: {result: builtin.Record}, copy: {1: result.options}}
  - {call: [Headers, FormData, form-data], type: {result: builtin.Record}, spread: {0: result}}
  - {call: [navigator.sendBeacon, EventSource], address: 0, sink: {network: args}}
  - {call: XMLHttpRequest.open, address: 1, sink: {network: [1, self.input], url: 1}}
  - {call: [send, setRequestHeader], in: XMLHttpRequest, flow: {args: self.input}}
  - {value: [response, responseText], in: XMLHttpRequest, source: {download: result}}

  # Clients that can be given defaults, which are sent with each request.
  - {call: axios.create, type: {result: builtin.Axios}, copy: {0: result.defaults}}
  - {call: got.extend, type: {result: builtin.Got}, copy: {0: result.defaults}}
  - {call: got.create, type: {result: builtin.Got}, copy: {0: result.defaults}}
  - {call: request.defaults, type: {result: builtin.Request}, copy: {0: result.defaults}}
  - {call: [get, delete, del, head, options, request], in: [axios, got, request, needle],
     address: [0, 1, self.defaults],
     sink: {network: [0, 1, self.defaults], url: [0, 0.url, 0.uri, 0.baseURL, 1.baseURL, self.defaults.baseURL]},
     source: {download: result|1(1)|1(2)|2(1)|2(2)|$failed}}
  - {call: [post, put, patch, postForm], in: [axios, got, request, needle], address: [0, 2, self.defaults],
     sink: {network: [0, 1, 2, self.defaults], url: [0, 0.url, 0.uri, 2.baseURL, self.defaults.baseURL]},
     source: {download: result|1(1)|1(2)|2(1)|2(2)|$failed}}
  - {call: [axios, got, request, phin, builtin.Axios, builtin.Got, builtin.Request], address: [0, 1, callee.defaults],
     sink: {network: [0, 1, callee.defaults], url: [0, 0.url, 0.uri, 0.baseURL, 1.baseURL]},
     source: {download: result|1(1)|1(2)|2(1)|2(2)|$failed}}
  - {call: needle, address: 1, sink: {network: 1.., url: 1}, source: {download: result}}
  - {call: sync-request, address: 1, sink: {network: 1.., url: 1}, source: {download: result}}
  - {call: download, address: 0, sink: {network: 0, url: 0}, source: {download: result|file(1)}}
  - {call: [get, post, put, patch, delete, head], in: superagent, address: 0, type: {result: superagent.Request},
     sink: {network: [args, result.input], url: 0}, source: {download: result}}
  - {call: [send, set, query, field, auth, type, accept], in: superagent.Request, flow: {args: self.input},
     copy: {self: result}}
  - {call: superagent.Request.attach, flow: {1|file(1): self.input}, copy: {self: result}}
  - {call: superagent.Request.end, copy: {self: 0(1)}}

  # Sockets.
  - {call: net.Socket, type: {result: net.Socket}, source: {socket: result}, sink: {network: result.input},
     address: result.#address}
  - {call: net.Socket.connect, copy: {0|1: self.#address, self: result}, sink: {url: [1, 0.host]},
     flow: {$nothing: 1(0)|2(0)}}
  - {call: net.connect, type: {result: net.Socket}, source: {socket: result}, address: 0|1,
     sink: {network: [result.input, 1, 0.host], url: [1, 0.host]}, flow: {$nothing: 1(0)|2(0)}}
  - {call: [net.createServer, net.Server],
     type: {result: builtin.Record, result.#events: builtin.Record, $peer: net.Socket},
     source: {socket: $peer}, copy: {$peer: 0(0)|1(0)|result.#events.connection}, later: true}
  - {call: dgram.createSocket, type: {result: dgram.Socket, result.#events: builtin.Record},
     source: {socket: 1(0)|result.#events.message}}
  - {call: dgram.Socket.send, address: 2|4, sink: {network: 0|2|4}}
  - {call: [WebSocket, socket.io-client], address: 0, type: {result: WebSocket, result.#events: builtin.Record},
     sink: {network: [args, result.input], url: 0}, source: {socket: result.#events.*}}
  - {call: [send, emit], in: WebSocket, flow: {args: self.input}}
  - {assign: WebSocket.onmessage, source: {socket: 0(0)}}
  - {assign: WebSocket.onopen, flow: {$nothing: 0(0)}}

  # Names, mail and files.
  - {call: [lookup, resolve, resolve4, resolve6, resolveAny, resolveCname, resolveMx, resolveNs, resolveTxt],
     in: [dns, dns.Resolver],
     address: 0, sink: {network: 0}, source: {download: result|1(1)|2(1)}}
  - {call: nodemailer.createTransport, type: {result: nodemailer.Transport}, copy: {0: result.#address}}
  - {call: nodemailer.Transport.sendMail, address: self.#address, sink: {network: [0, file(0.attachments.*.path)]}}
