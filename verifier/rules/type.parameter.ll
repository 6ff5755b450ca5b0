%handle = type opaque
declare void @f(%handle) ; error: type.parameter, fix: %handle => ptr
declare void @g(label) ; error: type.parameter, fix: label => ptr
