# Rust: addresses, sockets, name lookups, and clients of HTTP.
# A request keeps its address in the field `url`, and all else that it is given in `input`, until it is sent.
language: rust
aliases:
  tokio::net: std::net
  async_std::net: std::net
  reqwest::blocking: reqwest
  reqwest::Url: url::Url
  awc::Client: reqwest::Client
  ureq::Agent: reqwest::Client
  ureq::AgentBuilder: reqwest::ClientBuilder
rows:
  # Addresses.
  - {call: [urlencoding::encode, percent_encoding::utf8_percent_encode, percent_encoding::percent_encode, serde_urlencoded::to_string], sanitizer: [url, html]}
  - {in: [url::form_urlencoded, form_urlencoded], call: byte_serialize, sanitizer: [url, html]}
  - {call: url::Url::parse, text: {same: 0}}
  - {call: url::Url::parse_with_params, text: {same: 0}, flow: {1: result.parameters}}

  # Sockets.
  - in: std::net::TcpStream
    call: [connect, connect_timeout]
    type: {result: std::net::TcpStream}
    copy: {0: result.peer}
    source: {socket: result}
    sink: {url: 0|0.0}
  - {declared: std::net::TcpStream, type: {result: std::net::TcpStream}, source: {socket: result}}
  - {call: std::net::TcpListener::bind, type: {result: std::net::TcpListener}}
  - {call: std::net::TcpListener::accept, type: {result: list, result.0: std::net::TcpStream}, source: {socket: result.0}}
  - {call: std::net::TcpListener::incoming, type: {result: list, result.0: std::net::TcpStream}, source: {socket: result.0}}
  - {in: std::net::TcpStream, call: [write, write_all, write_fmt], sink: {network: 0}, address: self.peer}
  - {in: std::net::TcpStream, call: [read, read_exact, read_to_string, read_to_end, read_line], source: {socket: 0|0.input}}
  - {call: std::net::TcpStream::try_clone, copy: {self: result}}
  - {in: std::net::TcpStream, call: [split, into_split], type: {result: list}, copy: {self: result.0|result.1}}
  - {in: std::net::TcpStream, call: [peer_addr, local_addr]}
  - {call: std::net::UdpSocket::bind, type: {result: std::net::UdpSocket}}
  - {call: std::net::UdpSocket::connect, copy: {0: self.peer}}
  - {in: std::net::UdpSocket, call: [send, send_to], sink: {network: 0}, address: 1|self.peer}
  - {in: std::net::UdpSocket, call: [recv, recv_from], source: {socket: 0|0.input}}

  # Looking up a name sends it. A host that looks up its own name, with no domain after it, tells nobody.
  - {call: .to_socket_addrs, if: self|self.0=*.*, sink: {network: self}, address: self}
  - {call: .to_socket_addrs, text: {same: self}}
  - {call: [std::net::lookup_host, std::net::TcpStream::connect, dns_lookup::lookup_host], if: 0|0.0=*.*, sink: {network: 0}, address: 0}
  - {call: [.lookup_ip, .txt_lookup], sink: {network: 0}, address: 0, source: {download: result}}

  # reqwest, and the clients that are built like it.
  - {call: [reqwest::Client::new, reqwest::Client::default, ureq::agent, ureq::Agent::new_with_defaults], type: {result: reqwest::Client}}
  - {call: [reqwest::Client::builder, reqwest::ClientBuilder::new], type: {result: reqwest::ClientBuilder}}
  - {call: reqwest::ClientBuilder::*, copy: {self: result}}
  - {in: reqwest::ClientBuilder, call: [default_headers, user_agent], flow: {0: self.input}, copy: {self: result}}
  - {in: reqwest::ClientBuilder, call: [build, finish], type: {result: reqwest::Client}, copy: {self.input: result.input}}
  - in: [reqwest::Client, ureq, attohttpc, minreq, surf]
    call: [get, post, put, patch, delete, head]
    type: {result: reqwest::RequestBuilder}
    copy: {0: result.url, self.input: result.input}
  - {call: [reqwest::Client::request, ureq::request], type: {result: reqwest::RequestBuilder}, copy: {1: result.url, self.input: result.input}}
  - {call: reqwest::RequestBuilder::*, flow: {args: self.input}, copy: {self: result}}
  - in: reqwest::RequestBuilder
    call: [send, call, send_string, send_bytes, send_json, send_form, send_body, send_empty, recv_string, recv_bytes]
    sink: {network: all, url: self.url}
    address: self.url
    source: {download: result}
    type: {result: reqwest::Response}
  - {call: reqwest::Client::execute, sink: {network: 0, url: 0.url}, address: 0.url, source: {download: result}, type: {result: reqwest::Response}}
  - {call: [reqwest::get, isahc::get, isahc::post], sink: {network: args, url: 0}, address: 0, source: {download: result}, type: {result: reqwest::Response}}
  - {in: reqwest::Response, call: [status, content_length]}
  - {call: reqwest::Response::copy_to, flow: {self: 0.write(0)}}
  - {call: reqwest::header::HeaderMap::new, type: {result: reqwest::header::HeaderMap}}
  - {in: reqwest::header::HeaderMap, call: [insert, append], flow: {1: self.input}}

  # hyper and curl.
  - {call: [hyper::Client::new], type: {result: hyper::Client}}
  - {call: hyper::Client::get, sink: {network: 0, url: 0}, address: 0, source: {download: result}}
  - {call: hyper::Client::request, sink: {network: 0, url: 0.url}, address: 0.url, source: {download: result}}
  - {in: [hyper::Request, http::Request], call: [builder, get, post, put], type: {result: reqwest::RequestBuilder}, copy: {0: result.url}}
  - {call: reqwest::RequestBuilder::uri, copy: {0: self.url, self: result}}
  - {call: curl::easy::Easy::new, type: {result: curl::easy::Easy}}
  - {call: curl::easy::Easy::url, copy: {0: self.url}}
  - {call: curl::easy::Easy::transfer, copy: {self: result}}
  - {in: curl::easy::Easy, call: [post_fields_copy, http_headers, httppost, useragent, cookie], flow: {0: self.input}}
  - {call: curl::easy::Easy::write_function, source: {download: 0(0)}}
  - {call: curl::easy::Easy::perform, sink: {network: self, url: self.url}, address: self.url}
