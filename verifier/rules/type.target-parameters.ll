declare void @f(target("aarch64.svcount", 1)) ; error: type.target-parameters, fix: , 1 =>
