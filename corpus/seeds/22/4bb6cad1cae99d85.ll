; minimized, reaches 3309f2ab
define i8 @"?attempt@@YAHH@Z"() {
  catchswitch within none [label %11
