from axe_playwright_python.sync_playwright import Axe


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(violation["id"], node["target"]) for violation in found for node in violation["nodes"]]
