"""What comes out of the printer."""

import shutil
import subprocess

from tests.page.tools import lacking


def printed(tablet, paper="Letter"):
    """The text of each page that a tablet prints."""
    if not shutil.which("pdftotext"):
        lacking("reading the printed slip needs pdftotext: `apt install poppler-utils`")
    tablet.settle()
    pdf = tablet.page.pdf(format=paper)
    read = subprocess.run(
        ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
    )
    return [" ".join(page.split()) for page in read.stdout.decode().split("\f")[:-1]]
