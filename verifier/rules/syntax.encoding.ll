@g = global i32 0 ; error: syntax.encoding, fix: ﻿ =>
