@data = global i32 0
declare void @code()
@a = global ptr dso_local_equivalent @data ; error: constant.global-reference, fix: @data => @code
@b = global ptr addrspace(1) no_cfi @code ; error: constant.global-reference, fix: addrspace(1) =>
