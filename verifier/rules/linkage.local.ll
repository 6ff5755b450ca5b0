@g = internal hidden global i32 0 ; error: linkage.local, fix: hidden =>
