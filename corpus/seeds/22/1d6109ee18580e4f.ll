; minimized, reaches 602f1579 602f165d
define void @f4(ptr %0) personality ptr null {
join10:
  invoke void %0() to label %next14 unwind label %pad15
pad15:
  %switch17 = catchswitch within none [label %first18, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19, label %second19] unwind to caller
first18:
  %one20 = catchpad within %switch17 []
  ret void
second19:
  %two22 = catchpad within %switch17 []
  ret void
next14:
  ret void
}
