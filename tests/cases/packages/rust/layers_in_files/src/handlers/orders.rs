use crate::{model::Filter, store::*};
use actix_web::{web, HttpResponse};

pub async fn list(store: web::Data<Store>, filter: web::Query<Filter>) -> HttpResponse {
    store.count(&filter).await;
    store.list(filter.into_inner()).await;
    HttpResponse::Ok().finish()
}
