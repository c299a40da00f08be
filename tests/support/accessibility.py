"""Asking axe about a page in every theme."""

from axe_playwright_python.sync_playwright import Axe

# A theme changes nothing but colours, so after the first only the rules about colour run again.
_IN_EVERY_THEME = """async () => {
    const root = document.documentElement, found = []
    let options = {rules: {"target-size": {enabled: true}}}
    for (const theme of ["light", "dark"]) {
        for (const contrast of [false, true]) {
            root.dataset.theme = theme
            root.toggleAttribute("data-contrast", contrast)
            const {violations} = await axe.run({resultTypes: ["violations"], ...options})
            for (const {id, nodes} of violations) {
                found.push([location.pathname, theme, contrast, id, nodes[0].html])
            }
            options = {runOnly: ["color-contrast", "link-in-text-block"]}
        }
    }
    return found
}"""


def violations(page):
    page.evaluate(Axe().axe_script)
    return page.evaluate(_IN_EVERY_THEME)
