; minimized, reaches 602f1b82
define target("custom") @f23() {
  callbr {} {}
