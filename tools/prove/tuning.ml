(* Makes Frama-C quicker, and changes no goal. It overrides OCAMLRUNPARAM, so this is a module. *)
let () =
  Gc.set { (Gc.get ()) with minor_heap_size = 2_000_000; space_overhead = 400 };
  Printexc.record_backtrace false;
  (* By itself it sleeps 50 ms after each goal. *)
  Task.on_idle := fun is_busy -> while is_busy () do Unix.sleepf 0.004 done
