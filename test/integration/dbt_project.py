"""A copy of the example project outside the checkout, and dbt to run in it."""

import json
import re
import shutil
import subprocess

import harness

PACKAGE = harness.TOP / "dbt"
MANUAL = (harness.TOP / "docs/dbt.md").read_text(encoding="utf-8")
BUILT = shutil.ignore_patterns("dbt_packages", "logs", "target", "package-lock.yml")


def manual_blocks():
    return re.findall(r"^```(?:jinja|yaml)\n(.*?)^```$", MANUAL, re.M | re.S)


def manual_block(start):
    [block] = [block for block in manual_blocks() if block.startswith(start)]
    return block


def publish_package(folder):
    """Makes a git repository with the package where the real one has it."""
    shutil.copytree(PACKAGE, folder / "dbt", ignore=BUILT)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@invalid"]
    for command in "init -q -b main", "add .", "commit -q --no-gpg-sign -m package":
        subprocess.run([*git, *command.split()], check=True)
    return folder.as_uri()


class Project:
    def __init__(self, folder, login):
        shutil.copytree(PACKAGE / "example", folder, ignore=BUILT)
        self.folder = folder
        self.environment = login.environment() | {
            "DO_NOT_TRACK": "1",
            "DBT_PROFILES_DIR": str(folder),
        }
        self.output = ""

    def write(self, path, text):
        (self.folder / path).write_text(text, encoding="utf-8")

    def add_models(self, models):
        for name, sql in models.items():
            self.write(f"models/{name}.sql", sql)

    def dbt(self, *arguments):
        """Returns whether the command succeeded, and keeps what it printed."""
        process = subprocess.run(
            ["dbt", "--no-use-colors", *arguments],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.output = process.stdout
        return process.returncode == 0

    def check(self, name, *arguments):
        return harness.check(f"dbt: {name}", self.dbt(*arguments), self.output)

    def artifact(self, name):
        return json.loads((self.folder / "target" / name).read_text(encoding="utf-8"))

    def results(self):
        """The last command's result for each node, by name."""
        results = self.artifact("run_results.json")["results"]
        return {result["unique_id"].split(".")[-1]: result for result in results}

    def compiled(self, model):
        return self.results()[model]["compiled_code"]
