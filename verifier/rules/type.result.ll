declare label @f() ; error: type.result, fix: label => ptr
