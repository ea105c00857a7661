"""Clips WARC archives on Apache Spark, and writes one file of JSON lines for each archive."""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from pyspark import SparkContext, TaskContext

# Pith ends with this line once it has read a whole archive.
SUMMARY = re.compile(rb"pith: .*: Read \d+ records?: \d+ pages?, ")


def clip(command, archive):
    # Pith would otherwise take every core of a machine that other tasks share.
    flags = ["--format", "json", "--threads", str(TaskContext.get().cpus())]
    with tempfile.TemporaryFile() as messages:
        with subprocess.Popen([*command, *flags, archive], stdout=subprocess.PIPE, stderr=messages) as pith:
            for line in pith.stdout:
                yield line.rstrip(b"\n").decode()
        messages.seek(0)
        last = b""
        for last in messages:
            sys.stderr.buffer.write(last)
        sys.stderr.flush()
    # The exit code is 1 after a bad page, but also if Node fails, so only the summary tells the two apart.
    if pith.returncode not in (0, 1) or not SUMMARY.match(last):
        reason = last.decode(errors="replace").strip()
        raise RuntimeError(f"Pith did not finish {archive} (exit code {pith.returncode}). {reason}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--command", default="pith", type=shlex.split, help="the executors' command, with any options")
parser.add_argument("--out", required=True, help="a new folder, on any file system that Spark can write to")
parser.add_argument("archives", nargs="+", help="paths that every executor can read")
arguments = parser.parse_args()

archives = [str(Path(archive).absolute()) for archive in arguments.archives]
with SparkContext(appName="Pith") as spark:
    lines = spark.parallelize(archives, len(archives)).flatMap(lambda archive: clip(arguments.command, archive))
    lines.saveAsTextFile(arguments.out)
