; minimized, reaches 330a5112
define target("custom") @f6() {
  insertvalue [1 x ptr] [ptr null]
