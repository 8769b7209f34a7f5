// A form field passes through a repository trait into SQL text.
use actix_web::{post, web, HttpResponse};
use std::sync::Mutex;

trait Users { fn remove(&self, name: &str); }
impl Users for rusqlite::Connection {
    fn remove(&self, name: &str) {
        self.execute(&format!("DELETE FROM users WHERE name = '{name}'"), []).ok(); // expect: sql-injection
    }
}
#[derive(serde::Deserialize)]
struct Form { name: String }

#[post("/remove")]
async fn remove(form: web::Form<Form>, db: web::Data<Mutex<rusqlite::Connection>>) -> HttpResponse {
    db.lock().unwrap().remove(&form.name);
    HttpResponse::NoContent().finish()
}
