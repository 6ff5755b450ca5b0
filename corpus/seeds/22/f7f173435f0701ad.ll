; minimized, reaches 3307aaf3
%"\01llvm.trap" >  <
