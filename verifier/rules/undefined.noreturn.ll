define void @f() noreturn {
  ret void ; error: undefined.noreturn, fix: ret void => unreachable
}
