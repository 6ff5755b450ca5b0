; minimized, reaches 330a56fb
define i32 @_f0.d2588(i64 signext %0) personality ptr @___C_specific_handler.d2588 {
  %2 = invoke i8 @_external9.d2588() [ "preallocated"(token %4) ] to label %9 unwind label %3
3:
  %4 = catchswitch within none [label %5] unwind label %7
5:
  %6 = catchpad within %4 []
  unreachable
7:
  %8 = cleanuppad within none target_mem0 []
  cleanupret from %8 unwind to caller
9:
  ret i32 0
}
declare i32 @___C_specific_handler.d2588()
declare ptx_kernel i8 @_external9.d2588() elementtype(i1)
