"""A quiz, on a projector and a phone."""

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tycoonkit import letters, teach


def press(page, name):
    page.get_by_role("button", name=name).press("Enter")


def test_a_pupil_joins_answers_and_reloads_and_the_projector_follows(voila, page, phone):
    chapter = teach.chapters(letters)[0]
    page.goto(f"{voila}/voila/render/letters-assignment.ipynb")
    page.get_by_label("Time for a quiz question").select_option("120")
    page.get_by_role("button", name="Quiz the class now").dblclick()
    phone.goto(f"http://{page.locator('.tk-link').inner_text()}")
    phone.get_by_label("Your name").fill("Amy")
    press(phone, "Join")
    expect(page.locator(".tk-roster")).to_have_text("Amy")
    expect_accessible(page)

    page.get_by_role("button", name="Start the quiz").dblclick()
    expect(page.locator(".tk-quiz-count")).to_have_text("0 of 1 have answered")
    expect(page.get_by_role("timer")).to_contain_text("1")
    expect(phone.locator(".tk-lesson h2")).to_have_text(f"Question 1 of {len(chapter.lessons)}")
    expect_accessible(page)
    phone.keyboard.type("zzz")
    phone.get_by_role("button", name="Answer ZZZ").dblclick()
    expect(page.locator(".tk-quiz-bars li")).to_have_text(["✓ Right0", "✗ zzz1"])
    expect_accessible(page)

    phone.reload()
    expect(phone.locator(".tk-outcome")).to_contain_text("You answered: zzz")
    expect_accessible(phone)
    page.reload()
    press(page, "Next question")
    expect(phone.locator(".tk-lesson h2")).to_contain_text("Question 2")
