// Fingers and the mouse on the starter's screen. The game's own code decides what is a swipe and what a tap.

/**
 * @param {HTMLElement} root
 * @param {import("starter-bindings").Starter} starter
 * @param {object} options
 * @param {Set<number>} options.down Is kept filled with the pointers that are down.
 * @param {AbortSignal} options.signal
 * @param {() => void} options.onSwipe
 * @param {(button: HTMLButtonElement) => void} options.onButton
 */
export function listenToPointers(root, starter, { down, signal, onSwipe, onButton }) {
  let wasTap = true;

  /** @param {PointerEvent} event */
  function press({ button, pointerId, clientX, clientY, timeStamp }) {
    if (button !== 0) return;
    down.add(pointerId);
    starter.pressPointer(pointerId, clientX, clientY, timeStamp);
  }

  /** @param {PointerEvent} event */
  function drag({ pointerId, clientX, clientY }) {
    if (starter.dragPointer(pointerId, clientX, clientY)) onSwipe();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    drag(event);
    wasTap = starter.isTap(event.pointerId);
    forget(event.pointerId);
  }

  /** @param {number} id */
  function forget(id) {
    starter.forgetPointer(id);
    down.delete(id);
  }

  /** @param {MouseEvent} event */
  function click({ target, detail }) {
    const button = target instanceof Element && target.closest("button");
    const isFromKeyboard = detail === 0;
    if (button && (wasTap || isFromKeyboard)) onButton(button);
  }

  root.addEventListener("pointerdown", press, { signal });
  root.addEventListener("click", click, { signal });
  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", ({ pointerId }) => forget(pointerId), { signal });
  // Their releases may never arrive.
  addEventListener("blur", () => down.forEach(forget), { signal });
}
