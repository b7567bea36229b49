"""`messmate evaluate`."""

from messmate.cli.discovery import PackageGroup

command = PackageGroup("evaluate", __name__, help="Measure a part of Messmate.")
