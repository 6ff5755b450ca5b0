declare label @f() ; error: type.result, mend: label => ptr
