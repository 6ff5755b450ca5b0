$grouped = comdat any
@one = common global i32 1 ; error: global.common, fix: 1 => 0
@fixed = common constant i32 0 ; error: global.common, fix: constant => global
@grouped = common global i32 0, comdat ; error: global.common, fix: , comdat =>
