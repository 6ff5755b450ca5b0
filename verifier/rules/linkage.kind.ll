define void @f() {
  ret void
}
define ptr @resolver() {
  ret ptr @f
}
@number = appending global i32 0 ; error: linkage.kind, mend: appending =>
@chosen = appending ifunc void (), ptr @resolver ; error: linkage.kind, mend: appending =>
@shared = common ifunc void (), ptr @resolver ; error: linkage.kind, mend: common =>
@weak = extern_weak ifunc void (), ptr @resolver ; error: linkage.kind, mend: extern_weak =>
