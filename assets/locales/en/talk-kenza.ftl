# Kenza's table talk. The English talk.ftl has the rules and the moments.

talk-kenza-greet-1 = Hello! At last, a place I can be loud.
talk-kenza-greet-2 = Chapter one. I do love a beginning.
talk-kenza-greet-3 = I’ve read the rules. And the index.
talk-kenza-greet-4 = Once upon a time, there was a deck…

talk-kenza-deal-1 = A book came back today. Due in 1987.
talk-kenza-deal-2 = A man wanted “that blue book”. Found it.
talk-kenza-deal-3 = There’s a typo on the menu. I’m coping.
talk-kenza-deal-4 = I shushed a donkey this morning. Habit.
talk-kenza-deal-5 = Today’s bookmark: half a msemen.
talk-kenza-deal-6 = Just one more chapter, I said. At dawn.
talk-kenza-deal-7 = Dealing. All that order, undone.
talk-kenza-deal-8 = My spices are in alphabetical order now.

talk-kenza-call-1 = For the record: I announce.
talk-kenza-call-2 = A new acquisition! Title withheld.
talk-kenza-call-3 = Consider this a preface.

talk-kenza-darba-1 = Stamped and shelved.
talk-kenza-darba-2 = I’ll borrow that, thank you.
talk-kenza-darba-3 = Darba! Oh, was that too loud?
talk-kenza-darba-4 = Full stop.
talk-kenza-darba-5 = See above.
talk-kenza-darba-6 = I’m quoting you, word for word.
talk-kenza-darba-7 = That one was reserved.
talk-kenza-darba-8 = A small correction in the margin.

talk-kenza-hit-1 = Borrowed without a library card!
talk-kenza-hit-2 = I hadn’t finished reading that.
talk-kenza-hit-3 = Well, that was a short story.
talk-kenza-hit-4 = Plagiarism!
talk-kenza-hit-5 = You’ve dog-eared my card.
talk-kenza-hit-6 = Shh! Some of us are suffering.
talk-kenza-hit-7 = Due back in a fortnight, please.
talk-kenza-hit-8 = That was for reference only!

talk-kenza-answer-1 = Ah, but there’s a sequel.
talk-kenza-answer-2 = Overdue, and here is the fine.
talk-kenza-answer-3 = Revised and enlarged edition.
talk-kenza-answer-4 = You skipped the small print.

talk-kenza-answered-1 = I did not see that twist coming.
talk-kenza-answered-2 = Someone has read ahead.
talk-kenza-answered-3 = There was a page stuck to that one.
talk-kenza-answered-4 = Refuted. With references.

talk-kenza-run-1 = The complete works!
talk-kenza-run-2 = And in order, too. Bliss.
talk-kenza-run-3 = I couldn’t put it down.
talk-kenza-run-4 = I’ll need the trolley.

talk-kenza-missa-1 = Closing time! Shelves cleared.
talk-kenza-missa-2 = And now, a nice blank page.
talk-kenza-missa-3 = Ah. Silence on the table.
talk-kenza-missa-4 = Everything back where it belongs.
talk-kenza-missa-5 = Abridged. Severely.

talk-kenza-robbed-1 = The limit is three per reader!
talk-kenza-robbed-2 = A whole chapter, torn out!
talk-kenza-robbed-3 = I’m lost for words. I know so many, too.
talk-kenza-robbed-4 = I shall be sending a reminder.

talk-kenza-catch-1 = Two copies, and neither catalogued.
talk-kenza-catch-2 = I read between the lines, you see.
talk-kenza-catch-3 = It was all there in the footnotes.

talk-kenza-caught-1 = Misfiled. How embarrassing.
talk-kenza-caught-2 = Am I such an open book?
talk-kenza-caught-3 = It was awaiting publication.

talk-kenza-king-1 = A 12 on the very last page.
talk-kenza-king-2 = The 12 writes the epilogue.
talk-kenza-king-3 = The 12 did it! I suspected him.

talk-kenza-comeback-1 = This is why one finishes the book.
talk-kenza-comeback-2 = The plot has turned, I believe.
talk-kenza-comeback-3 = Never judge a match by its cover.

talk-kenza-close-1 = So few pages left, and no idea who wins!
talk-kenza-close-2 = I wish I could peek at the last page.
talk-kenza-close-3 = Nobody tell me how it ends.

talk-kenza-wait-1 = I like a quiet room.
talk-kenza-wait-2 = I’ll slip a bookmark in here.
talk-kenza-wait-3 = Luckily, I always carry a novel.
talk-kenza-wait-4 = A close reading. I approve.

talk-kenza-cheer-1 = One for the rare manuscripts!
talk-kenza-cheer-2 = Beautifully put.
talk-kenza-cheer-3 = I’m underlining that. In pencil.
talk-kenza-cheer-4 = Pure poetry!
talk-kenza-cheer-5 = I’m waiving all your fines.
talk-kenza-cheer-6 = Bravo! Oh, let them shush me.

talk-kenza-console-1 = A misprint, nothing worse.
talk-kenza-console-2 = Every good story has that chapter.
talk-kenza-console-3 = We’ll turn the page together.
talk-kenza-console-4 = It’s only a first draft.
talk-kenza-console-5 = That’s why I write in pencil.
talk-kenza-console-6 = Heroes always suffer in the middle.

talk-kenza-retort-1 = I’ll shelve that under fiction.
talk-kenza-retort-2 = Citation needed.
talk-kenza-retort-3 = Shh.
talk-kenza-retort-4 = Long preface, for such a thin book.
talk-kenza-retort-5 = I’ve read this one. It ends badly.
talk-kenza-retort-6 = Is the autobiography out soon?

talk-kenza-agree-1 = I wouldn’t move a comma.
talk-kenza-agree-2 = We’re on the same page.
talk-kenza-agree-3 = Checked, and quite correct.
talk-kenza-agree-4 = May I quote you?

talk-kenza-win-1 = I do like a happy ending.
talk-kenza-win-2 = To be filed under masterpieces.
talk-kenza-win-3 = The End. In gold letters.
talk-kenza-win-4 = And they lived happily ever after.

talk-kenza-loss-1 = Sad ending, very good book.
talk-kenza-loss-2 = I shall wait for the next volume.
talk-kenza-loss-3 = I preferred the earlier chapters.
talk-kenza-loss-4 = I shall be writing to the author.

talk-kenza-bye-1 = To be continued, I hope.
talk-kenza-bye-2 = Bslama! I’ll keep your page.
talk-kenza-bye-3 = Due back soon. I’m stamping it.

talk-kenza-re-hello-1 = Salam! A fine opening line.
talk-kenza-re-hello-2 = Salam. Sorry, why am I whispering?
talk-kenza-re-hello-3 = Hello! My favourite character is here.

talk-kenza-re-good-luck-1 = And to you. May it be well written.
talk-kenza-re-good-luck-2 = Thank you. I’ve also taken notes.

talk-kenza-re-well-played-1 = My first good review!
talk-kenza-re-well-played-2 = Oh, I read it somewhere.

talk-kenza-re-thanks-1 = It’s a public service.
talk-kenza-re-thanks-2 = Am I in the acknowledgements?

talk-kenza-re-oops-1 = We’ll print an erratum.
talk-kenza-re-oops-2 = Duly noted, with the date.

talk-kenza-re-ouch-1 = Paper cut? They’re the worst.
talk-kenza-re-ouch-2 = Brief, but very moving.

talk-kenza-re-laugh-1 = Shh! Oh, we’re allowed here. Ha!
talk-kenza-re-laugh-2 = Worthy of Joha, isn’t it?

talk-kenza-re-moment-1 = Of course. I’ll renew your loan.
talk-kenza-re-moment-2 = Lovely, I’ve a chapter to finish.

talk-kenza-re-your-turn-1 = Just to the end of this paragraph.
talk-kenza-re-your-turn-2 = Me, overdue? How mortifying.

talk-kenza-re-good-game-1 = A real page-turner!
talk-kenza-re-good-game-2 = I’d happily read it again.
