"""The cards that `import` shows, for its user to check."""

TITLE = "Check these cards against the file:"


def shown(result):
    lines = result.stdout.partition(f"{TITLE}\n")[2].splitlines()
    return [" ".join(line.split()) for line in lines if line.startswith("  ")]


def test_the_ends_and_the_extremes_are_shown_in_the_order_of_the_file(run, write):
    words = ["Sleepy walrus", "Proud goose", "A keeper of two lighthouses", "Window cleaner", "Jobs", "Night nurse"]
    result = run("import", write("words.txt", "\n".join(words)), "--out", "set.yaml", "--dry-run")
    assert shown(result) == [
        "first text: Sleepy walrus",
        "longest text: A keeper of two lighthouses",
        "shortest text: Jobs",
        "last text: Night nurse",
    ]


def test_a_question_is_shown_once_as_it_will_print(run, write):
    sheet = "Question,A,B,Answer,Category,Notes\nWhich bird cannot fly?,Swift,Emu,B,Birds,From Ana\n"
    assert shown(run("import", write("quiz.csv", sheet), "--out", "set.yaml")) == [
        "first prompt: Which bird cannot fly?",
        "choices: Swift | Emu",
        "answer: Emu",
        "tags: Birds",
    ]


def test_a_long_text_keeps_both_ends_and_shows_its_line_breaks(run, write):
    sheet = f'Text\n"Start\nof {"very " * 40}long text"\n'
    (line,) = shown(run("import", write("long.csv", sheet), "--out", "set.yaml"))
    assert line.startswith("first text: Start ¶ of ")
    assert line.endswith("very long text")
    assert "…" in line


def test_an_update_lists_its_changes_instead(run, write):
    arguments = ("import", write("words.txt", "Walrus\nGoose\n"), "--out", "set.yaml", "--update")
    assert TITLE in run(*arguments).stdout
    assert TITLE not in run(*arguments).stdout
