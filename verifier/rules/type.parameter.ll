%handle = type opaque
declare void @f(%handle) ; error: type.parameter, mend: %handle => ptr
declare void @g(label) ; error: type.parameter, mend: label => ptr
