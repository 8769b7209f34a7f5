# Python: sockets, name lookups, and clients of HTTP, mail and file transfer.
# A client keeps its address in the field `base_url`, and what it sends with each request in `headers`.
language: python
aliases:
  urllib2: urllib.request
  httplib: http.client
  urlparse: urllib.parse
  urllib.urlopen: urllib.request.urlopen
  urllib.urlretrieve: urllib.request.urlretrieve
  urllib.urlencode: urllib.parse.urlencode
  urllib.quote: urllib.parse.quote
  six.moves.urllib: urllib
  six.moves.http_client: http.client
  requests.api: requests
  requests.sessions: requests
  requests.utils.quote: urllib.parse.quote
  curl_cffi.requests: requests
  pip._vendor.requests: requests
  http.client.HTTPSConnection: http.client.HTTPConnection
  smtplib.SMTP_SSL: smtplib.SMTP
  ftplib.FTP_TLS: ftplib.FTP
  httpx.AsyncClient: httpx.Client
extends:
  socketserver.StreamRequestHandler: socketserver.BaseRequestHandler
rows:
  # Addresses.
  - {in: urllib.parse, call: [quote, quote_plus, urlencode], sanitizer: url}
  - {in: urllib.parse, call: [unquote, unquote_plus, urlparse, urlsplit, urlunparse, urlunsplit, parse_qs, parse_qsl], flow: {0: result}}
  - {call: urllib.parse.urljoin, text: {path: 0|1}}

  # Sockets.
  - {call: socket.socket, type: {result: socket.socket}}
  - {call: socket.create_connection, type: {result: socket.socket}, copy: {0|address: result.peer}, sink: {url: 0.0}}
  - {in: socket.socket, call: [connect, connect_ex], copy: {0: self.peer}, sink: {url: 0.0}}
  - {call: [socket.create_server, socket.socket.dup], type: {result: socket.socket}}
  - {call: socket.socket.accept, type: {result: list, result.0: socket.socket}}
  - {call: [ssl.wrap_socket, .wrap_socket], copy: {0: result}}
  - {in: socket.socket, call: [send, sendall, sendfile, sendmsg, write, writelines], sink: {network: 0}, address: self.peer}
  - {call: socket.socket.sendto, sink: {network: 0}, address: 1}
  - {in: socket.socket, call: [recv, recvfrom, recvmsg, read, readline, readlines, fileno], source: {socket: result}}
  - {in: socket.socket, call: [recv_into, recvfrom_into], source: {socket: 0.*}}
  - {call: socket.socket.makefile, copy: {self: result}, source: {socket: result}}
  - {call: asyncio.open_connection, type: {result: list, result.1: socket.socket}, source: {socket: result.0}, copy: {0|host: result.1.peer}}
  - {call: asyncio.start_server, source: {socket: 0(0)}, type: {0(1): socket.socket}, later: true}
  - {call: telnetlib.Telnet, type: {result: socket.socket}, copy: {0: result.peer}, source: {socket: result}}
  - {call: [websocket.create_connection, websockets.connect, websockets.sync.client.connect], type: {result: socket.socket}, copy: {0: result.peer}, sink: {network: 0, url: 0}, address: 0}
  - {value: socketserver.BaseRequestHandler.request, type: {result: socket.socket}}
  - {value: socketserver.StreamRequestHandler.rfile, source: {socket: result}}

  # Looking up a name sends it. A host that looks up its own name, with no domain after it, tells nobody.
  - {in: socket, call: [gethostbyname, gethostbyname_ex, getaddrinfo], if: 0=*.*, sink: {network: 0}, address: 0}
  - {call: [socket.create_connection, socket.socket.connect], if: 0.0=*.*, sink: {network: 0.0}, address: 0}
  - {in: [dns.resolver, dns.resolver.Resolver], call: [resolve, query], sink: {network: 0}, address: 0, source: {download: result}}

  # urllib and http.client.
  - {call: urllib.request.Request, type: {result: urllib.request.Request}, copy: {0|url: result.full_url}, flow: {args: result.headers}}
  - {in: urllib.request.Request, call: [add_header, add_unredirected_header, add_data], flow: {args: self.headers}}
  - {call: urllib.request.build_opener, type: {result: urllib.request.OpenerDirector}}
  - call: [urllib.request.urlopen, urllib.request.OpenerDirector.open]
    sink: {network: all, url: 0|url|0.full_url}
    address: 0|url|0.full_url
    source: {download: result}
  - call: [urllib.request.urlretrieve, wget.download]
    sink: {network: 0|url|data, url: 0|url, path: 1|filename}
    address: 0|url
    source: {download: file(1|filename|out)}
  - {call: urllib.request.urlretrieve, type: {result: list}, copy: {1|filename: result.0}}
  - {call: urllib.request.urlretrieve, unless: [1, filename], type: {result: io.File}, copy: {result.path: result.0}, source: {download: file(result.path)}}
  - {call: http.client.HTTPConnection, type: {result: http.client.HTTPConnection}, copy: {0|host: result.base_url}}
  - {in: http.client.HTTPConnection, call: [request, putrequest], sink: {network: all, url: self.base_url}, address: self.base_url}
  - {in: http.client.HTTPConnection, call: [putheader, endheaders, send], sink: {network: args}, address: self.base_url}
  - {call: http.client.HTTPConnection.getresponse, source: {download: result}}

  # requests, httpx, aiohttp and urllib3.
  - call: [requests.Session, requests.session, cloudscraper.create_scraper]
    type: {result: requests.Session, result.headers: types.Record, result.cookies: types.Record, result.params: types.Record}
  - {call: httpx.Client, type: {result: httpx.Client, result.headers: types.Record}, copy: {base_url: result.base_url}, flow: {args: result.headers.*}}
  - {call: aiohttp.ClientSession, type: {result: aiohttp.ClientSession, result.headers: types.Record}, copy: {0|base_url: result.base_url}, flow: {args: result.headers.*}}
  - in: [requests, requests.Session, httpx, httpx.Client, aiohttp.ClientSession]
    call: [get, post, put, patch, delete, head, options, ws_connect]
    sink: {network: all, url: 0|url}
    address: 0|url|self.base_url
    source: {download: result}
  - in: [requests, requests.Session, httpx, httpx.Client, aiohttp, aiohttp.ClientSession, urllib3, urllib3.PoolManager, urllib3.ProxyManager]
    call: [request, stream, urlopen]
    sink: {network: all, url: 1|url}
    address: 1|url|self.base_url
    source: {download: result}
  - {call: [requests.Request, httpx.Request, httpx.Client.build_request], type: {result: requests.Request}, copy: {1|url: result.url}, flow: {args: result.body}}
  - {call: requests.Request.prepare, copy: {self: result}}
  - {call: requests.Session.prepare_request, copy: {0: result}}
  - {in: [requests.Session, httpx.Client], call: send, sink: {network: all, url: 0.url}, address: 0.url, source: {download: result}}
  - {value: .status_code}
  - {call: [.iter_content, .iter_lines, .iter_bytes, .aiter_bytes, .text], flow: {self: result}}
  - {call: tornado.httpclient.AsyncHTTPClient.fetch, sink: {network: args, url: 0}, address: 0, source: {download: result}}
  - {call: httplib2.Http.request, sink: {network: args, url: 0|uri}, address: 0|uri, source: {download: result}}

  # Mail, file transfer and remote calls.
  - {call: smtplib.SMTP, type: {result: smtplib.SMTP}, copy: {0|host: result.base_url}}
  - {in: smtplib.SMTP, call: [sendmail, send_message], sink: {network: args}, address: self.base_url}
  - {call: [.set_content, .set_payload, .attach, .add_attachment, .add_field], flow: {args: self.input}}
  - {call: [email.message.EmailMessage, email.mime.multipart.MIMEMultipart, email.mime.base.MIMEBase, aiohttp.FormData], type: {result: types.Record}}
  - {call: [email.mime.text.MIMEText, email.mime.application.MIMEApplication, .as_string], flow: {all: result}}
  - {call: ftplib.FTP, type: {result: ftplib.FTP}, copy: {0|host: result.base_url}}
  - {in: [ftplib.FTP, smtplib.SMTP], call: connect, copy: {0|host: self.base_url}}
  - {in: ftplib.FTP, call: [storbinary, storlines], sink: {network: args}, address: self.base_url}
  - {in: ftplib.FTP, call: [retrbinary, retrlines], source: {download: 1(0)}}
  - {call: xmlrpc.client.ServerProxy, type: {result: xmlrpc.client.ServerProxy}, copy: {0: result.base_url}}
  - {call: xmlrpc.client.ServerProxy.*, sink: {network: args}, address: self.base_url, source: {download: result}}
