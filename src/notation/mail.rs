//! Records as they arrive by mail and chat: under a greeting, over a signature, quoted, fenced
//! and wrapped. What is plainly not the record is dropped. What might be is left for the reader
//! to refuse, with its line.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use super::cause::{Cause, SourceLine};
use super::record::{NumberedRecord, Record, RecordError, read_lines, source_lines};
use super::words::{Word, normalise};
use crate::rules::{Card, Mode, Rank, Seat};

const KEYWORDS: [&str; 7] = ["match", "deal", "play", "announce", "challenge", "settle", "ask"];

impl Record {
    /// Reads a file, which may have come by mail.
    pub(crate) fn open(path: &Path) -> Result<NumberedRecord, RecordError> {
        let file = File::open(path).map_err(|error| RecordError::whole(error.into()))?;
        Self::find_in(BufReader::new(file))
    }

    /// Reads the record in a mail or a chat message.
    pub(crate) fn find_in(message: impl BufRead) -> Result<NumberedRecord, RecordError> {
        read_lines(commands_in(source_lines(message)))
    }
}

/// The record's commands among the lines of a message, each with the line that it starts on.
fn commands_in(lines: impl Iterator<Item = SourceLine>) -> Vec<SourceLine> {
    let mut finder = CommandFinder::default();
    for line in lines {
        let Ok(text) = &line.text else {
            finder.commands.push(line);
            break;
        };
        finder.read(line.number, text);
    }
    finder.finish()
}

/// The words of one line of a message, without its quote marks, fences and comment.
struct MailLine<'a> {
    number: usize,
    /// How many quote marks stood before it.
    depth: usize,
    /// Never empty.
    words: Vec<&'a str>,
}

impl MailLine<'_> {
    fn whole(&self) -> SourceLine {
        SourceLine { number: self.number, text: Ok(self.words.join(" ")) }
    }
}

#[derive(Default)]
struct CommandFinder {
    commands: Vec<SourceLine>,
    /// How many quote marks stand before the `match` line, once there has been one.
    match_depth: Option<usize>,
    /// Whether the next line may be the rest of the last command.
    may_wrap: bool,
    /// The first line of prose since the last command. If another command follows, it lay inside
    /// the record, and the reader must refuse it.
    prose: Option<SourceLine>,
    /// The first line that looks like the start of a record and is no `match` line. If none
    /// comes, this is the line to refuse.
    doubtful_start: Option<SourceLine>,
    after_comment: bool,
}

impl CommandFinder {
    fn read(&mut self, number: usize, text: &str) {
        let plain = normalise(text).replace('`', " ");
        let unquoted = plain.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        let quote_marks = &plain[..plain.len() - unquoted.len()];
        let depth = quote_marks.matches('>').count();
        let words: Vec<_> = unquoted.split_whitespace().collect();

        // A mailer may put an empty line after every line, so that ends no command.
        if !words.is_empty() {
            self.classify(&MailLine { number, depth, words });
        }
        self.after_comment = text.contains('#');
        if self.after_comment {
            self.may_wrap = false;
        }
    }

    fn classify(&mut self, line: &MailLine) {
        let words = &line.words;
        if let Some(start) = match_starts(words) {
            self.start_match(line, start);
        } else if self.match_depth.is_none() {
            self.skip_greeting(line);
        } else if is_command(words) {
            self.add_command(line);
        } else if self.may_wrap && self.goes_on_with(words) {
            self.add_words(line.number, words);
        } else if is_damaged_command(words) {
            self.commands.push(line.whole());
        } else {
            self.skip_prose(line);
        }
    }

    fn start_match(&mut self, line: &MailLine, first_word: usize) {
        if self.match_depth.is_some_and(|earlier| earlier != line.depth) {
            self.refuse(line.number, "a second match is quoted differently from the first");
        }
        self.match_depth = Some(line.depth);
        self.prose = None;
        self.add_words(line.number, &line.words[first_word..]);
    }

    fn skip_greeting(&mut self, line: &MailLine) {
        let words = &line.words;
        let is_doubtful = is(words[0], "match") || (is_command(words) && words.len() > 1);
        if is_doubtful && self.doubtful_start.is_none() {
            self.doubtful_start = Some(line.whole());
        }
    }

    fn add_command(&mut self, line: &MailLine) {
        if let Some(prose) = self.prose.take() {
            self.commands.push(prose);
        }
        if self.match_depth != Some(line.depth) {
            self.refuse(line.number, "this line is quoted differently from the match above it");
        }
        self.add_words(line.number, &line.words);
    }

    fn skip_prose(&mut self, line: &MailLine) {
        self.may_wrap = false;
        // The rest of a wrapped comment, or a reply between quoted lines, is no part of the record.
        let may_be_inside = !self.after_comment && self.match_depth == Some(line.depth);
        if may_be_inside && self.prose.is_none() {
            self.prose = Some(line.whole());
        }
    }

    /// Each keyword starts a command, since a chat may have joined several on one line.
    fn add_words(&mut self, number: usize, words: &[&str]) {
        for &word in words {
            match self.commands.last_mut() {
                Some(SourceLine { text: Ok(command), .. }) if !is_keyword(word) => {
                    command.push(' ');
                    command.push_str(word);
                }
                _ => self.commands.push(SourceLine { number, text: Ok(word.to_owned()) }),
            }
        }
        self.may_wrap = true;
    }

    fn refuse(&mut self, number: usize, why: &'static str) {
        self.commands.push(SourceLine { number, text: Err(Cause::Ambiguous(why)) });
    }

    fn finish(self) -> Vec<SourceLine> {
        let mut commands = self.commands;
        if self.match_depth.is_none()
            && let Some(start) = self.doubtful_start
        {
            commands.insert(0, start);
        }
        // "Match 2v2" may be a signature, and must not take the place of the record above it.
        if let [_, .., last] = &mut commands[..]
            && last.text.as_deref().is_ok_and(is_bare_match)
        {
            last.text = Err(Cause::Ambiguous("a second match has nothing in it"));
        }
        commands
    }

    /// Whether these words can only be the rest of the last command.
    fn goes_on_with(&self, words: &[&str]) -> bool {
        let Some(SourceLine { text: Ok(last), .. }) = self.commands.last() else { return false };
        let last: Vec<_> = last.split(' ').collect();
        let first = words[0];
        match last[0].to_ascii_lowercase().as_str() {
            // Digits alone may be the end of a seed that was cut in two.
            "match" => first.contains('=') || (words.len() == 1 && is_number(first)),
            "deal" => first == "/" || is(first, "table") || Card::from_word(first).is_some(),
            "play" | "announce" => last.len() < 3 && is_argument(first),
            "challenge" => last.len() < 4 && is_argument(first),
            _ => false,
        }
    }
}

fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}

/// Whether a command is `match` and one word more.
fn is_bare_match(command: &str) -> bool {
    let words: Vec<_> = command.split(' ').collect();
    words.len() == 2 && is(words[0], "match")
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| is(word, keyword))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A seat, a rank or a card, or a mistyped one.
fn is_argument(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Where a `match` line starts among these words. A chat puts a time and a name before it.
fn match_starts(words: &[&str]) -> Option<usize> {
    (0..words.len()).find(|&start| match words[start..] {
        [first, ..] if !is(first, "match") => false,
        [_, mode] => start == 0 && Mode::from_word(mode).is_some(),
        // The mode is not judged here, since a newer format may have others.
        [_, mode, next, ..] => {
            next.contains('=') && (start == 0 || Mode::from_word(mode).is_some())
        }
        _ => false,
    })
}

/// "Play 0 5o" is a command, and "Play soon?" is not.
fn is_command(words: &[&str]) -> bool {
    is_keyword(words[0]) && words.get(1).is_none_or(|&next| is_argument(next) || is_keyword(next))
}

/// Whether a line that is no command looks like one that was mistyped or cut short.
fn is_damaged_command(words: &[&str]) -> bool {
    let is_card = |word: &str| Card::from_word(word).is_some();
    match *words {
        _ if words.iter().any(|word| word.contains(char::is_control)) => true,
        // A record is written in lower case, and a signature such as "Ann" is not.
        [start] => is_card(start) || KEYWORDS.iter().any(|keyword| keyword.starts_with(start)),
        ["play" | "announce", _, what] | ["challenge", _, _, what] if is_argument(what) => true,
        [_, seat, what] | [_, seat, _, what]
            if Seat::from_word(seat).is_some() && seat.len() == 1 =>
        {
            is_card(what) || Rank::from_word(what).is_some()
        }
        [_, first, second, ..] => is_card(first) && is_card(second),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::notation::Record;

    const CLEAN: &str = include_str!("../../tests/mailed/clean.ronda");

    fn find(text: &str) -> Result<Record, String> {
        Record::find_in(text.as_bytes()).map(|found| found.record).map_err(|e| e.to_string())
    }

    /// Breaks lines between words, as a mailer does.
    fn wrapped(text: &str, width: usize) -> String {
        let mut lines = Vec::<String>::new();
        for line in text.lines() {
            lines.push(String::new());
            for word in line.split(' ') {
                match lines.last_mut().unwrap() {
                    last if last.is_empty() => *last += word,
                    last if last.len() + word.len() < width => *last += &format!(" {word}"),
                    _ => lines.push(word.to_owned()),
                }
            }
        }
        lines.join("\n")
    }

    fn quoted(text: &str, mark: &str) -> String {
        text.lines().map(|line| format!("{mark}{line}\n")).collect()
    }

    #[test]
    fn a_record_is_the_same_however_it_travelled() {
        let clean = Record::read(CLEAN.as_bytes()).unwrap();
        let without_comment = CLEAN.split('#').next().unwrap();
        let mut messages = vec![
            format!(
                "Salam,\n\nPlay this match 2v2 with me.\nmatch tonight?\n{CLEAN}\n-- \nTel 06 12 34"
            ),
            format!("{CLEAN}\nThanks,\nAnn"),
            format!("سلام\n```ronda\n{CLEAN}```\nPlay soon!\nDeal with it"),
            format!("[25/12, 20:15] Salma: ```{without_comment}```"),
            format!("On Friday Salma wrote:\n{}\nThanks!", quoted(CLEAN, "> > ")),
            quoted(CLEAN, ">").replace(">play 1 1b\n", ">play 1 1b\nWhy that one?\n"),
            without_comment.replace('\n', " "),
            wrapped(CLEAN, 40).replace('\n', "\r\n\r\n"),
        ];
        for width in [12, 20, 33, 60, 72] {
            messages.push(quoted(&wrapped(CLEAN, width), "> "));
            messages.push(wrapped(&quoted(CLEAN, "> "), width + 2));
        }
        messages.extend(
            [
                include_str!("../../tests/mailed/fenced.txt"),
                include_str!("../../tests/mailed/greeting-and-signature.txt"),
                include_str!("../../tests/mailed/quoted.txt"),
                include_str!("../../tests/mailed/wrapped.txt"),
            ]
            .map(String::from),
        );
        for message in messages {
            assert_eq!(find(&message).as_ref(), Ok(&clean), "{message}");
        }
    }

    #[test]
    fn what_might_be_part_of_the_match_is_refused_with_its_line() {
        let start = "match 1v1 dealer=1 seed=1\ndeal 5o 1o 7o 12o / 5c 3o 10o 11o\n";
        for (message, line) in [
            (format!("{start}paly 0 5o"), 3),
            (format!("{start}pla"), 3),
            (format!("{start}play O 5o"), 3),
            (format!("{start}# hm\nannounce O 5\nplay 0 5o"), 4),
            (format!("{start}Match 2v2"), 3),
            (format!("{start}play 0"), 3),
            (format!("{start}\0\0\0"), 3),
            (format!("{start}and then\nplay 0 5o"), 3),
            (format!("{}play 0 5o", quoted(start, "> ")), 3),
            (format!("{start}{}", quoted(start, "> ")), 3),
            ("match 1v1 seed=123\n456".to_owned(), 1),
            ("Salam\nmatch 3v3".to_owned(), 2),
        ] {
            let error = find(&message).unwrap_err();
            assert!(error.starts_with(&format!("line {line}: ")), "{message}: {error}");
        }
    }
}
