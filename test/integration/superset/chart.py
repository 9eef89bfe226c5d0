"""Superset charts the manual's view and its maintained report, as the manual's role."""

import json
import os
import secrets
import shutil
import socket
import time
from datetime import date, datetime, timezone

import sales_file as sales
from playwright.sync_api import sync_playwright

import docs
import harness

WEB_PORT = int(os.environ["WEB_PORT"])


def bar_chart(x_axis, metric, series):
    return {
        "viz_type": "echarts_timeseries_bar",
        "x_axis": x_axis,
        "time_grain_sqla": "P1M",
        "metrics": [
            {
                "expressionType": "SIMPLE",
                "aggregate": "SUM",
                "column": {"column_name": metric},
                "label": f"SUM({metric})",
            }
        ],
        "groupby": [series],
        "x_axis_time_format": "%b",
        "y_axis_format": ",d",
    }


# It leaves out the year that the first bars are compared with.
START, END = date(2023, 6, 1), date(2024, 10, 1)
TIME_RANGE = {
    "expressionType": "SIMPLE",
    "clause": "WHERE",
    "subject": "Sold On",
    "operator": "TEMPORAL_RANGE",
    "comparator": f"{START} : {END}",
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


def create_dataset(page, database, table, types):
    dataset = create(
        page, "dataset", database=database, schema="public", table_name=table
    )
    columns = page.request.get(f"/api/v1/dataset/{dataset}").json()["result"]["columns"]
    harness.check_equal(
        f"Superset: knows the type of each column of {table}",
        {column["column_name"]: column["type"] for column in columns},
        types,
    )
    return dataset


def create_chart(page, dataset, title, chart):
    return create(
        page,
        "chart",
        slice_name=title,
        datasource_id=dataset,
        datasource_type="table",
        viz_type=chart["viz_type"],
        params=json.dumps(chart),
    )


def check_chart(page, chart, name, x_axis, expected):
    """expected has the height of each bar, by its store and month."""
    with page.expect_response("**/api/v1/chart/data*") as data:
        page.goto(f"/explore/?slice_id={chart}")
    charted = {}
    for row in data.value.json()["result"][0]["data"]:
        month = datetime.fromtimestamp(row.pop(x_axis) / 1000, timezone.utc).date()
        charted |= {
            (store, month): bar for store, bar in row.items() if bar is not None
        }
    harness.check_equal(f"Superset: the numbers of {name}", charted, expected)
    canvas = page.locator(".chart-container canvas")
    canvas.wait_for()
    harness.check(f"Superset: draws {name}", canvas.is_visible())


def check_view(page, database, db):
    types = {
        "store": "TEXT",
        "month": "DATE",
        "revenue": "NUMERIC(10, 2)",
        "delta_revenue": "NUMERIC",
    }
    chart = create_chart(
        page,
        create_dataset(page, database, "monthly_change", types),
        "Change in revenue from the month before",
        bar_chart("month", "delta_revenue", "store"),
    )
    deltas = {
        (store, date.fromisoformat(month)): float(delta)
        for store, month, delta in db.rows(PLAIN_SQL)
        if delta
    }
    check_chart(page, chart, "the view", "month", deltas)


def changes_in_range(rows):
    return {
        (store, month): float(change)
        for (store, month), (_, change) in sales.monthly_report(rows).items()
        if START <= month < END and change is not None
    }


def check_maintained_report(page, database, db):
    sales.maintain_report(db, sales.US)
    db.run("GRANT SELECT ON monthly_report TO dashboard")
    types = {
        "Store": "TEXT",
        "Sold On": "DATE",
        "revenue": "NUMERIC",
        "delta_revenue_yoy": "NUMERIC",
    }
    chart = create_chart(
        page,
        create_dataset(page, database, "monthly_report", types),
        "Change in revenue from the year before",
        bar_chart("Sold On", "delta_revenue_yoy", "Store")
        | {"adhoc_filters": [TIME_RANGE]},
    )
    check_chart(page, chart, "the report", "Sold On", changes_in_range(sales.FIRST))

    sales.load(db, sales.US, sales.LATER)
    db.run(f"{sales.CORRECTIONS} SELECT wrangle.refresh('monthly_report')")
    check_chart(
        page,
        chart,
        "the refreshed report",
        "Sold On",
        changes_in_range(sales.CORRECTED),
    )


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
    database = create(page, "database", database_name="shops", sqlalchemy_uri=address)
    check_view(page, database, db)
    if picture := os.environ.get("PICTURE"):
        page.wait_for_timeout(3000)  # for the bars to finish growing
        page.screenshot(path=picture)
    check_maintained_report(page, database, db)
harness.finish()
