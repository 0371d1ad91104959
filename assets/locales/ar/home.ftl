## The notebook of puzzles

puzzles-about = في كل لغز ورقة أفضل من غيرها بوضوح. أيّها هي؟
puzzles-solved = المحلولة: { $solved } من { $total }
puzzles-none = لا شيء بعد. نجمعها من مبارياتك.

## The page of keys

help-playing = أوراقك
help-at-the-table = على الطاولة
help-elsewhere = في أماكن أخرى
