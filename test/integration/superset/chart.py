"""Superset charts the view of docs/bi-tools.md, as the role of that page."""

import json
import os
import secrets
import shutil
import socket
import time
from datetime import datetime, timezone

from playwright.sync_api import sync_playwright

import docs
import harness

WEB_PORT = int(os.environ["WEB_PORT"])
STORES = ["north", "south", "west"]

CHART = {
    "viz_type": "echarts_timeseries_bar",
    "x_axis": "month",
    "time_grain_sqla": "P1M",
    "metrics": [
        {
            "expressionType": "SIMPLE",
            "aggregate": "SUM",
            "column": {"column_name": "delta_revenue"},
            "label": "SUM(delta_revenue)",
        }
    ],
    "groupby": ["store"],
    "x_axis_time_format": "%b",
    "y_axis_format": ",d",
}

PLAIN_SQL = """
SELECT store, month, revenue - lag(revenue) OVER (PARTITION BY store ORDER BY month)
FROM monthly
"""


def create_view(db):
    """Returns the address at which the manual's role reads it."""
    manual = (harness.TOP / "docs/bi-tools.md").read_text(encoding="utf-8")
    password = secrets.token_hex()
    db.run(docs.find_examples(manual)[0].sql)
    db.run(f"""
        ALTER ROLE dashboard PASSWORD '{password}';
        ALTER ROLE dashboard SET default_transaction_read_only = on;
    """)
    return (
        f"postgresql://dashboard:{password}@127.0.0.1:{os.environ['PGPORT']}/{db.name}"
    )


def wait_for_superset():
    for _ in range(180):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", WEB_PORT)) == 0:
                return
        time.sleep(1)
    raise TimeoutError("Superset did not start")


def log_in(page):
    page.goto("/login/")
    page.fill("#username", "admin")
    page.fill("#password", os.environ["ADMIN_PASSWORD"])
    page.press("#password", "Enter")
    page.wait_for_url("**/welcome/")


def create(page, kind, **fields):
    token = page.request.get("/api/v1/security/csrf_token/").json()["result"]
    response = page.request.post(
        f"/api/v1/{kind}/", data=fields, headers={"X-CSRFToken": token}
    )
    if not response.ok:
        raise RuntimeError(f"Superset refused the {kind}: {response.text()}")
    return response.json()["id"]


def create_chart(page, address):
    database = create(page, "database", database_name="shops", sqlalchemy_uri=address)
    dataset = create(
        page, "dataset", database=database, schema="public", table_name="monthly_change"
    )
    columns = page.request.get(f"/api/v1/dataset/{dataset}").json()["result"]["columns"]
    harness.check_equal(
        "Superset: knows the type of each column",
        {column["column_name"]: column["type"] for column in columns},
        {
            "store": "TEXT",
            "month": "DATE",
            "revenue": "NUMERIC(10, 2)",
            "delta_revenue": "NUMERIC",
        },
    )
    return create(
        page,
        "chart",
        slice_name="Change in revenue from the month before",
        datasource_id=dataset,
        datasource_type="table",
        viz_type=CHART["viz_type"],
        params=json.dumps(CHART),
    )


def check_chart(page, chart, db):
    with page.expect_response("**/api/v1/chart/data*") as data:
        page.goto(f"/explore/?slice_id={chart}")
    charted = {
        (store, f"{datetime.fromtimestamp(row['month'] / 1000, timezone.utc):%F}"): row[
            store
        ]
        for row in data.value.json()["result"][0]["data"]
        for store in STORES
        if row[store] is not None
    }
    harness.check_equal(
        "Superset: the chart's numbers are the deltas",
        charted,
        {
            (store, month): float(delta)
            for store, month, delta in db.rows(PLAIN_SQL)
            if delta
        },
    )
    canvas = page.locator(".chart-container canvas")
    canvas.wait_for()
    harness.check("Superset: draws the chart", canvas.is_visible())


with harness.database() as db, sync_playwright() as playwright:
    address = create_view(db)
    wait_for_superset()
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=[
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    )
    page = browser.new_page(
        base_url=f"http://127.0.0.1:{WEB_PORT}", viewport={"width": 1440, "height": 800}
    )
    page.set_default_timeout(120_000)
    log_in(page)
    check_chart(page, create_chart(page, address), db)
    if picture := os.environ.get("PICTURE"):
        page.wait_for_timeout(3000)  # for the bars to finish growing
        page.screenshot(path=picture)
harness.finish()
