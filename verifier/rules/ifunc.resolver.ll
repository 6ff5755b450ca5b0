declare ptr @declared()
define i64 @number() {
  ret i64 0
}
define ptr @resolver() {
  ret ptr null
}
@a = ifunc void (), ptr null ; error: ifunc.resolver, fix: null => @resolver
@b = ifunc void (), ptr @declared ; error: ifunc.resolver, fix: @declared => @resolver
@c = ifunc void (), ptr @number ; error: ifunc.resolver, fix: @number => @resolver
