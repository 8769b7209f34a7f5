# Go: addresses, sockets, name lookups, and clients of HTTP and mail.
language: go
aliases:
  net.TCPConn: net.Conn
  net.UDPConn: net.Conn
  crypto/tls.Conn: net.Conn
  net.TCPListener: net.Listener
  github.com/hashicorp/go-retryablehttp.Client: net/http.Client
  github.com/hashicorp/go-retryablehttp.NewRequest: net/http.NewRequest
  gopkg.in/resty: github.com/go-resty/resty
  resty.dev: github.com/go-resty/resty
rows:
  # Addresses.
  - {in: net/url, call: [QueryEscape, PathEscape, Values.Encode], sanitizer: [url, html]}
  - {in: net/url, call: [QueryUnescape, PathUnescape], text: {same: 0}}
  - {in: net/url, call: [Parse, ParseRequestURI], type: {result: net/url.Parsed}, text: {same: 0}}
  - {call: net/url.Parsed.String, text: {same: self}}
  - {call: net/url.URL.String, text: {path: [self.Host, self.RawQuery]}}
  - {call: [net/url.Parsed.Query, net/url.URL.Query], type: {result: net/url.Values}, flow: {self: result}}
  - {call: [net/url.JoinPath, net.JoinHostPort], text: {path: args}}
  - {in: &fields [net/url.Values, net/http.Header], call: [Set, Add], copy: {1: self.<0>}}
  - {in: *fields, call: [Get, Values], copy: {self.<0>: result}}
  - {call: .Get, unless: '1', copy: {self.<0>: result}}  # Of a request's query or header.
  - {in: net, call: [ResolveTCPAddr, ResolveUDPAddr], text: {same: 1}}

  # Sockets.
  - call: &dials [net.Dial, net.DialTimeout, net.Dialer.Dial, crypto/tls.Dial]
    unless: 0=unix*
    type: {result: net.Conn}
    copy: {1: result.peer}
    source: {socket: result}
    sink: {url: 1}
  - call: [net.DialTCP, net.DialUDP, net.Dialer.DialContext, crypto/tls.DialWithDialer]
    unless: 1=unix*
    type: {result: net.Conn}
    copy: {2: result.peer}
    source: {socket: result}
    sink: {url: 2}
  - {call: [crypto/tls.Client, crypto/tls.Server], copy: {0: result}}
  - {call: [net.Listen, net.ListenTCP, crypto/tls.Listen], type: {result: net.Listener}}
  - {call: [net.Listener.Accept, net.Listener.AcceptTCP, net.ListenUDP, net.ListenPacket], type: {result: net.Conn}, source: {socket: result}}
  - {declared: net.Conn, type: {result: net.Conn}, source: {socket: result}}
  - {in: net.Conn, call: [Write, WriteString, WriteTo, WriteToUDP, ReadFrom], sink: {network: 0}, address: self.peer}
  - {in: net.Conn, call: [Read, ReadFromUDP], source: {socket: 0.*}}
  - {in: net.Conn, call: [RemoteAddr, LocalAddr]}
  - {call: github.com/gorilla/websocket.Dialer.Dial, type: {result: github.com/gorilla/websocket.Conn}, copy: {0: result.peer}, sink: {network: args, url: 0}, address: 0}
  - {value: github.com/gorilla/websocket.DefaultDialer, type: {result: github.com/gorilla/websocket.Dialer}}
  - {in: github.com/gorilla/websocket.Conn, call: [WriteMessage, WriteJSON], sink: {network: args}, address: self.peer}
  - {call: github.com/gorilla/websocket.Conn.ReadMessage, source: {socket: result1}}

  # Looking up a name sends it. A host that looks up its own name, with no domain after it, tells nobody.
  - {in: net, call: &lookups [LookupHost, LookupIP, LookupTXT, LookupCNAME, LookupMX, LookupNS], if: 0=*.*, sink: {network: 0}, address: 0}
  - {in: net.Resolver, call: *lookups, if: 1=*.*, sink: {network: 1}, address: 1}
  - {call: *dials, if: 1=*.*, sink: {network: 1}, address: 1}
  - {call: [net.LookupTXT, net.Resolver.LookupTXT], source: {download: result}}
  - {value: net.DefaultResolver, type: {result: net.Resolver}}

  # net/http.
  - {value: [net/http.DefaultClient, net/http.DefaultTransport], call: github.com/hashicorp/go-retryablehttp.NewClient, type: {result: net/http.Client}}
  - in: [net/http, net/http.Client]
    call: [Get, Head, Post, PostForm]
    sink: {network: args, url: 0}
    address: 0
    type: {result: net/http.Response}
    source: {download: result.Body}
  - {call: net/http.NewRequest, type: &request {result: net/http.Outgoing, result.Header: net/http.Header}, copy: {1: result.URL, 2: result.Body}}
  - {call: net/http.NewRequestWithContext, type: *request, copy: {2: result.URL, 3: result.Body}}
  - {in: net/http.Outgoing, call: [SetBasicAuth, AddCookie], flow: {args: self.Header.Authorization}}
  - {in: net/http.Outgoing, call: [WithContext, Clone], copy: {self: result}}
  - in: net/http.Client
    call: [Do, RoundTrip]
    sink: {network: 0, url: 0.URL}
    address: 0.URL
    type: {result: net/http.Response}
    source: {download: result.Body}
  - {call: net/http/httputil.NewSingleHostReverseProxy, sink: {url: 0}}

  # Other clients.
  - {call: github.com/go-resty/resty.New, type: {result: github.com/go-resty/resty.Client}}
  - {in: &resty [github.com/go-resty/resty.Client, github.com/go-resty/resty.Request], call: [SetBaseURL, SetHostURL], copy: {0: self.base, self: result}}
  - {in: *resty, call: [R, NewRequest], type: {result: github.com/go-resty/resty.Request}, copy: {self.base: result.base, self.input: result.input}}
  - {in: *resty, call: '*', flow: {args: self.input}, copy: {self: result}}
  - in: github.com/go-resty/resty.Request
    call: [Get, Head, Post, Put, Patch, Delete]
    sink: {network: all, url: 0}
    address: 0|self.base
    source: {download: result}
  - {call: [github.com/valyala/fasthttp.Get, github.com/valyala/fasthttp.Post], sink: {network: 1.., url: 1}, address: 1, source: {download: result1}}
  - {in: golang.org/x/crypto/ssh, call: [ParsePrivateKey, ParsePrivateKeyWithPassphrase, Password]}  # Proves, and is not sent.
  - {call: golang.org/x/crypto/ssh.Dial, type: {result: golang.org/x/crypto/ssh.Client}, sink: {url: 1}}
  - {call: golang.org/x/crypto/ssh.Client.NewSession, type: {result: golang.org/x/crypto/ssh.Session}}
  - {in: golang.org/x/crypto/ssh.Session, call: [Run, Start, Output, CombinedOutput], sink: {shell: 0}}
  - {call: net/smtp.SendMail, sink: {network: 2..}, address: 0}
