"""Writing pages in the Notes pane, in English."""

from playwright.sync_api import expect


def is_saved(writer):
    expect(writer("#page-state")).to_have_text("Saved")


def write(writer, text):
    """In the editor that is open, and back to the page."""
    writer("#page-text").fill(text)
    is_saved(writer)
    writer.press("Done", "#leaf")
    expect(writer("#leaf > .markdown")).to_be_visible()


def new_page(writer, name, text, folder=""):
    writer.leaf("Pages")
    writer.press("New page", "#leaf")
    writer("#page-name").fill(name)
    writer("#page-folder").fill(folder)
    writer.press("Create", "#leaf")
    write(writer, text)


def share(gm, how):
    gm.press("Sharing", "#leaf")
    gm.press(how, "#leaf")
    gm.press("Set the sharing", "#leaf")
    gm.sees(how, ".leaf-foot")


def open_page(reader, name):
    reader.leaf("Pages")
    reader("#page-search").fill(name)
    expect(reader("#page-tools")).to_have_attribute("data-still", "")
    reader.press(name, "#leaf .pages")
    reader.sees(name, ".leaf-head")
