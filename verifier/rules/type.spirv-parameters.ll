declare void @f(target("spirv.Type", i8, 28, 4)) ; error: type.spirv-parameters, fix: 28, 4 => 28, 4, 4
