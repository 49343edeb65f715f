"""What an admin does on the tuning page."""

from playwright.sync_api import expect


def edit(page, name, value):
    group = page.locator(f"details:not([open]):has(#{name}) > summary")
    if group.count():
        group.click()
    page.locator(f"#{name}").fill(value)


def press_save(page):
    page.get_by_role("button", name="Save", exact=True).click()


def save(page, **values):
    for name, value in values.items():
        edit(page, name, value)
    with page.expect_navigation(url="**saved=*"):
        press_save(page)
    expect(page.locator("#messages")).to_contain_text("Saved.")


def mark(page, *names):
    for name in names:
        page.locator(f"#{name}").click()
        expect(page.locator(f"#{name}")).to_have_attribute("aria-pressed", "true")


def slow_double_click(button, arrived):
    """The second click lands on whatever the first one has brought."""
    page = button.page
    button.click()
    arrived()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_load_state("networkidle")
