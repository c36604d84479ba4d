"""A running `goldframe review`, and the data in a report."""

import gzip
import json
import re
from base64 import b64decode
from contextlib import contextmanager
from http.client import HTTPConnection


def data_of(html):
    return json.loads(gzip.decompress(b64decode(re.search(r'id="page-data">([^<]*)', html)[1])))


def ids_of(group):
    return [item["id"] for way in group["ways"] for item in way]


class Reviewing:
    def __init__(self, process):
        self.process = process
        while not (found := re.search(r"http://(\S+)/", line := process.stdout.readline())):
            assert line, process.stderr.read()
        self.url, self.host = found[0], found[1]

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection(self.host, timeout=60)
        headers = {"Origin": self.url[:-1], "Content-Type": "application/json"} | headers
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def load(self):
        self.data = data_of(self.request("GET", "/")[1])
        return self.data["groups"]

    def post(self, route, ids=(), **headers):
        body = json.dumps({"run": self.data["review"]["run"], "ids": list(ids)})
        return self.request("POST", f"/{route}", body, **headers)


@contextmanager
def reviewing(kettle):
    with kettle.start("goldframe", "review", "--no-open") as process:
        try:
            yield Reviewing(process)
        finally:
            process.kill()
            process.communicate(timeout=60)
