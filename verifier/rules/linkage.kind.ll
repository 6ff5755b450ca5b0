define void @f() {
  ret void
}
define ptr @resolver() {
  ret ptr @f
}
@number = appending global i32 0 ; error: linkage.kind, fix: appending =>
@chosen = appending ifunc void (), ptr @resolver ; error: linkage.kind, fix: appending =>
@shared = common ifunc void (), ptr @resolver ; error: linkage.kind, fix: common =>
@weak = extern_weak ifunc void (), ptr @resolver ; error: linkage.kind, fix: extern_weak =>
