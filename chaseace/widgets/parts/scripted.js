// anywidget may give up on a script that is slow to load, and then drops every message for its
// model. If it has, this hands them to the model's base class, and asks for what was missed.
// scripted.py puts the widget's own script first, and calls it `widget`.

/* global widget */

/** @param {any} given */
async function keepHearing(given) {
  const model = await given.widget_manager.get_model(given.get("own_id"));
  await model._handle_comm_msg?.({ content: { data: {} } }).catch(() => {
    model.comm.on_msg(model.__proto__.__proto__._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" });
  });
}

// @ts-expect-error
export default { ...widget, initialize: context => (keepHearing(context.model), widget.initialize?.(context)) };
