declare ptr @declared()
define i64 @number() {
  ret i64 0
}
define ptr @resolver() {
  ret ptr null
}
@a = ifunc void (), ptr null ; error: ifunc.resolver, mend: null => @resolver
@b = ifunc void (), ptr @declared ; error: ifunc.resolver, mend: @declared => @resolver
@c = ifunc void (), ptr @number ; error: ifunc.resolver, mend: @number => @resolver
