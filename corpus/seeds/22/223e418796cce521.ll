; minimized, reaches 602dd78d
define i8 @1() {
  %result7 = phi i8
  indirectbr ptr blockaddress(@1, %result7)
