# Rust: web servers and templates. An extractor is the value that it holds.
# A parameter whose type is a plain name has that name, so `0(String)` is the handler's parameter of type String.
language: rust
aliases:
  axum::extract::Json: axum::Json
  axum::extract::Form: axum::Form
  axum::extract::Extension: axum::Extension
  axum_extra::extract::Query: axum::extract::Query
  axum_extra::extract::Form: axum::Form
  actix_web::HttpResponseBuilder: actix_web::Response
rows:
  # axum.
  - {in: axum::extract, declared: [Path, Query, RawQuery, RawForm, Multipart, OriginalUri, Host, Request], source: {request: result}}
  - {declared: [axum::Json, axum::Form, axum::TypedHeader, axum_extra::TypedHeader, axum_extra::extract::CookieJar], source: {request: result}}
  - in: [axum::routing, axum::routing::MethodRouter]
    call: [get, post, put, patch, delete, head, options, any]
    type: {result: axum::routing::MethodRouter}
    source: {request: 0(String)|0(Bytes)}
    later: true
  - {in: axum::routing, call: [get, post], if: 0().0.*.1=text/html*, sink: {html: 0().1}, later: true}
  - {call: .into_response, if: self.0.*.1=text/html*, sink: {html: self.1}}
  - {declared: [axum::body::Bytes, actix_web::web::Bytes], source: {request: result}}
  - {in: axum::http, declared: [HeaderMap, header::HeaderMap, Uri, Request], source: {request: result}}
  - {declared: axum::extract::Multipart, type: {result: axum::Multipart}}
  - {call: axum::Multipart::next_field, type: {result: axum::Field}, source: {request: result}}
  - {call: axum::Field::file_name, source: {request: result}}
  - {call: [axum::Json, axum::Extension, axum::extract::State], copy: {0: result}}
  - {call: [axum::response::Html, axum::response::Html::from], sink: {html: 0}}
  - {call: [axum::response::Response::builder, axum::http::Response::builder, http::Response::builder, hyper::Response::builder], type: {result: http::response::Builder}}
  - {call: http::response::Builder::*, copy: {self: result}}
  - {call: http::response::Builder::header, copy: {1: self.kind, self: result}}
  - {call: http::response::Builder::body, if: self.kind=text/html*, sink: {html: 0}}

  # actix. A browser takes a body with no content type for a page if it has markup.
  - {in: actix_web::web, declared: [Path, Query, Json, Form, Header, Payload], source: {request: result}}
  - {declared: actix_multipart::Multipart, source: {request: result}}
  - {in: actix_web::HttpRequest, call: [match_info, query_string, path, uri, headers, head, cookie, cookies], source: {request: result}}
  - {in: actix_web, call: [get, post, put, patch, delete, head, route], source: &body {request: 0(String)|0(Bytes)}, later: true}
  - {in: actix_web::web, call: [get, post, put, patch, delete, head, route, resource], type: {result: actix_web::Route}}
  - {call: [actix_web::Route::to, actix_web::web::to], source: *body, later: true, copy: {self: result}}
  - {declared: actix_web::web::Data}
  - {call: [actix_web::web::Data::new, actix_web::web::Json], copy: {0: result}}
  - {call: actix_web::HttpResponse::*, type: {result: actix_web::Response}}
  - {call: actix_web::Response::*, copy: {self: result}}
  - {call: actix_web::Response::content_type, copy: {0: self.kind, self: result}}
  - {in: actix_web::Response, call: [insert_header, append_header], copy: {0|0.1: self.kind, self: result}}
  - {call: actix_web::Response::body, if: self.kind=text/html*, sink: {html: 0}}
  - {call: actix_web::Response::body, if: '0=*<[a-zA-Z]*', unless: self.kind=*/*, sink: {html: 0}}
  - {call: actix_web::http::header::ContentType::html, value: [mime::TEXT_HTML, mime::TEXT_HTML_UTF_8], constant: text/html}
  - {call: actix_web::http::header::ContentType::plaintext, constant: text/plain}
  - {call: actix_web::http::header::ContentType::json, constant: application/json}
  - {call: actix_web::http::header::ContentType::octet_stream, constant: application/octet-stream}
  - {call: actix_web::web::Html::new, sink: {html: 0}}
  - {call: [actix_files::NamedFile::open, actix_files::NamedFile::open_async, tower_http::services::ServeFile::new], sink: {path: 0|0.*}}

  # What a server is put together from. Its handlers get nothing from each other.
  - {call: [axum::Router::new, actix_web::App::new, actix_web::web::scope, actix_files::Files::new], type: {result: http::Router}}
  - {call: [http::Router::*, actix_web::Route::*], copy: {self: result}}
  - {call: actix_web::HttpServer::new, invoke: {function: 0}, later: true}

  # Rocket and warp.
  - {in: rocket, call: [get, post, put, patch, delete], source: {request: 0(String)}, later: true}
  - {declared: [rocket::form::Form, rocket::serde::json::Json], source: {request: result}}
  - {call: [rocket::response::content::RawHtml, warp::reply::html], sink: {html: 0}}
  - {call: rocket::fs::NamedFile::open, sink: {path: 0|0.*}}

  # Templates and escaping. Those that `render` escape what they are given.
  - in: html_escape
    call: [encode_text, encode_safe, encode_text_minimal, encode_quoted_attribute, encode_double_quoted_attribute]
    sanitizer: html
  - {call: [htmlescape::encode_minimal, htmlescape::encode_attribute, v_htmlescape::escape, ammonia::clean, ammonia::clean_text], sanitizer: html}
  - {call: [tera::escape_html, handlebars::html_escape, askama_escape::escape, maud::html!, html!, .render, .render_once], sanitizer: html}
  - {call: maud::PreEscaped, sink: {html: 0}}
  - {call: [tera::Tera::one_off, .render_str, .render_template, .template_from_str], sink: {template: 0}, sanitizer: html}
  - {call: [.add_raw_template, .register_template_string, .add_template], sink: {template: 1}}
