#!/usr/bin/env python
"""Plays the browser and the person: picks a name on the sign-in page, and follows the redirects, on loopback only."""

import os
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

address = f"{sys.argv[1]}&{urlencode({'person': os.environ['SIGN_IN_AS']})}"
while address:
    url = urlsplit(address)
    with closing(HTTPConnection("127.0.0.1", url.port)) as connection:
        connection.request("GET", f"{url.path}?{url.query}", headers={"Host": url.netloc})
        address = connection.getresponse().getheader("Location")
