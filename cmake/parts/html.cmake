# The HTML report's style sheet and script.
embed(embedded_page_assets src/report/html/assets page.*)
