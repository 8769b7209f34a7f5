# The view passes a field of the body on by keyword.
from flask import Blueprint, request

from .service import Exporter

reports = Blueprint("reports", __name__)
exporter = Exporter("/srv/reports")


@reports.post("/export")
def export():
    options = request.get_json(silent=True) or {}
    exporter.export(kind=options.get("kind", "pdf"))
    return "", 204
