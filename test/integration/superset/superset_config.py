"""Settings for a throwaway Superset that talks to nobody else."""

import os

SECRET_KEY = os.environ["SUPERSET_SECRET_KEY"]

# The telemetry is an image built into the page. This policy stops the browser
# from loading it, or anything else from another host.
TALISMAN_CONFIG = {
    "content_security_policy": {
        "default-src": ["'self'", "'unsafe-inline'", "data:", "blob:"]
    },
    "force_https": False,
    "session_cookie_secure": False,
}
